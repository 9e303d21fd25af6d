# Model-written, not reviewed by a clinician.
#
# The sentences of `check_herbs`. Each rule's own reason is in tcm/herb_rules.yaml.

herbs.eighteen_antagonisms:
  en: "{one} and {other} are not to be combined under the Eighteen Antagonisms (十八反), a traditional rule against toxic pairs."
  zh: "{one}与{other}属“十八反”配伍禁忌，不宜同用。"
herbs.nineteen_incompatibilities:
  en: "{one} and {other} are not to be combined under the Nineteen Incompatibilities (十九畏), a traditional rule."
  zh: "{one}与{other}属“十九畏”配伍禁忌，不宜同用。"
herbs.caution:
  en: "{herbs}: {why}."
  zh: "{herbs}：{why}。"
herbs.caution_for:
  en: "{herbs}: {why} ({other})."
  zh: "{herbs}：{why}（{other}）。"
herbs.interaction:
  en: "{herbs}, with {other}: {why}."
  zh: "{herbs}与{other}：{why}。"
herbs.if_pregnant: {en: "pregnancy has not been ruled out", zh: "尚未排除怀孕"}
herbs.constitution: {en: "{name} constitution", zh: "{name}"}
herbs.allergy:
  en: "{herbs}: may set off the allergy that you mentioned (“{other}”)."
  zh: "{herbs}：可能诱发您提到的过敏（“{other}”）。"
herbs.withheld:
  en: "{herbs}: left out, because it could not be checked against {other}."
  zh: "{herbs}：无法核对与{other}是否冲突，因此不予推荐。"
herbs.unchecked:
  en: "Not recognised, so not checked: {names}. That does not mean safe: ask a pharmacist."
  zh: "以下内容未能识别，因此没有核对：{names}。这不代表安全，请咨询药师。"
herbs.ask_today:
  en: "Show this list to your doctor or pharmacist today, before the next dose if you can. Meanwhile, do not add these herbs on your own, and do not stop a prescribed medicine on your own."
  zh: "请今天就把这份清单给医生或药师看，尽量在下次服药之前。在此期间，不要自行加用这些中药，医生开的药也不要自行停用。"
herbs.ask:
  en: "Show this list to your doctor or pharmacist. Meanwhile, do not add these herbs on your own, and do not stop a prescribed medicine on your own."
  zh: "请把这份清单给医生或药师看。在此期间，不要自行加用这些中药，医生开的药也不要自行停用。"
herbs.ask_allergy:
  en: "Do not add these herbs on your own. If they were prescribed, show the prescriber this list and tell them about the allergy before the next dose."
  zh: "请不要自行加用这些中药。如果是医生开的，务必在下次服药之前把这份清单和过敏的情况告诉开方医生。"
herbs.clear:
  en: "No known problem was found with {herbs}. Doses and quality were not checked."
  zh: "{herbs}：未发现已知的禁忌或冲突。用量和药材质量不在核对范围内。"
herbs.none:
  en: "No herbs were named, so none were checked."
  zh: "没有提供中药名称，因此未作核对。"
herbs.cleared: {en: "{name} may be suggested.", zh: "{name}可以推荐。"}

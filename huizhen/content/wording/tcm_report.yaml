# Model-written, not reviewed by a clinician.
# The report of the traditional Chinese medicine team.

mode.tcm: {en: A Chinese medicine view, zh: 中医辨证调养}
mode.herbs: {en: Check a herbal formula, zh: 核对中药方}
title.tcm: {en: Chinese medicine, zh: 中医辨证}
title.herbs: {en: Herbal formula check, zh: 中药方核对}
action.tcm: {en: "If the problem lasts, see a doctor within a week or two.", zh: 如果不适持续，请在一两周内就诊。}
action.herbs:
  en: Ask a pharmacist or the prescriber before taking or changing this formula.
  zh: 服用或改动这张方子之前，请先咨询药师或开方医生。

section.tcm: {en: The Chinese medicine view, zh: 中医辨证}
section.tcm_reasoning: {en: The reasoning, zh: 辨证分析}
section.tcm_diet: {en: Food, zh: 食疗建议}
section.tcm_care: {en: Traditional care, zh: 调养方法}
section.tcm_classics: {en: "For a practitioner: formulas and classics", zh: 供中医师参考：方剂与古籍}
section.tcm_studies: {en: Modern studies, zh: 现代文献}
section.tcm_safety: {en: Safety check, zh: 安全审查}
section.herbs: {en: The formula, zh: 中药方核对}

tcm.pattern:
  en: "In traditional Chinese medicine, the closest pattern is {name} ({fit})."
  zh: "按中医辨证，最接近{name}（{fit}）。"
tcm.with: {en: ", with ", zh: 兼}
tcm.framework:
  en: "Syndrome differentiation is a traditional framework, not a biomedical diagnosis. It never replaces seeing a doctor, and is no reason to wait."
  zh: 辨证属于传统理论，不是现代医学诊断，不能代替就医，也不要因此推迟就医。
tcm.cannot_wait:
  en: "Get medical care first. No traditional care is suggested, since none can take its place."
  zh: 请先就医。中医调养不能代替这次就诊，因此不提供食疗、穴位或方剂建议。
tcm.too_young:
  en: "No foods, herbs or acupoints are suggested for a child under three. Ask a children's doctor."
  zh: 不为三岁以下的孩子提供食疗、穴位或方剂建议，请咨询儿科医生。
tcm.signs: {en: "The signs that point to it: {signs}.", zh: "主要依据：{signs}。"}
tcm.constitution: {en: "Constitution, as a rough estimate: {names}.", zh: "体质（粗略估计）：{names}。"}

tcm.principle: {en: "{text}.", zh: "原则：{text}。"}
tcm.foods: {en: "Foods that suit, in ordinary amounts: {foods}.", zh: "宜吃（日常食量即可）：{foods}。"}
tcm.avoid:
  en: "Best avoided: {text}. Leave out, too, anything that you are allergic to or that a doctor has ruled out."
  zh: "少吃或不吃：{text}。过敏的食物和医生嘱咐忌口的食物也不要吃。"

tcm.care.acupuncture: {en: Acupuncture, zh: 针灸}
tcm.care.tuina: {en: Massage (tuina), zh: 推拿}
tcm.care.diet: {en: Diet, zh: 食疗}
tcm.care.qigong: {en: Qigong, zh: 气功}
tcm.care.lifestyle: {en: Daily life, zh: 生活调护}
tcm.needling:
  en: "Only by a licensed practitioner, never by yourself. Tell them first of any pregnancy, bleeding problem or blood thinner."
  zh: 只能由执业医师操作，不要自行针刺。如已怀孕、容易出血或在用抗凝药，请事先告知。
tcm.points: {en: "Points that they may consider: {points}.", zh: "可供医师参考的穴位：{points}。"}
tcm.no_massage:
  en: "While a pregnancy is possible, press no acupoints without asking a doctor or midwife."
  zh: 已怀孕或可能怀孕时，不要自行按压穴位，请先咨询医生。
tcm.meals: {en: "Eat at regular times, and stop before you are full.", zh: 三餐定时，不要过饱。}

tcm.for_a_practitioner:
  en: "These are references for a licensed practitioner, not a prescription. Do not buy or take them on your own."
  zh: 以下内容仅供执业中医师参考，不是处方，请勿自行购买或服用。
tcm.formula:
  en: "{name} ({chinese}, from 《{book}》). {action}. It holds {herbs}."
  zh: "{name}（《{book}》）：{action}。组成：{herbs}。"
tcm.quote.case:
  en: "An old case that shares some of the signs, in 《{book}》: “{words}”"
  zh: "部分表现相近的医案，《{book}》：“{words}”"
tcm.quote.method: {en: "A method, in 《{book}》: “{words}”", zh: "名家治法，《{book}》：“{words}”"}
tcm.quote.formula: {en: "On a formula, in 《{book}》: “{words}”", zh: "方剂原文，《{book}》：“{words}”"}
tcm.no_classics:
  en: "No classical text in the library was found to fit, so only the built-in formulas were consulted."
  zh: 资料库中未找到切合本证的古籍原文，因此只参考了内置的经典方剂。

tcm.about_studies:
  en: "These studies were of other people, and do not show what would help you."
  zh: 这些研究的对象是其他人，不能说明对您是否有效。
tcm.study:
  en: "“{title}”: {found}. Strength: {design}. Limits: {limits}."
  zh: "《{title}》：{found}。证据强度：{design}。局限：{limits}。"
tcm.study_unread:
  en: "“{title}” may bear on this pattern. Its findings and strength were not appraised."
  zh: "《{title}》可能与本证有关，其结论和证据强度未经评估。"
tcm.no_studies:
  en: "The library has no modern study on this pattern, so none is cited."
  zh: 资料库中没有与本证相关的现代文献，因此未作引用。
tcm.design.review: {en: "a review, only as strong as the trials in it", zh: 综述，取决于所纳入研究的质量}
tcm.design.trial: {en: "one controlled trial, so moderate at best", zh: 单项对照试验，至多为中等}
tcm.design.observational: {en: "observation alone, so weak", zh: 观察性研究，较弱}
tcm.design.laboratory: {en: "cells or animals, so very weak", zh: 细胞或动物实验，很弱}
tcm.design.opinion: {en: "opinion or single cases, so very weak", zh: 经验或个案，很弱}

tcm.checked:
  en: "The foods and formulas above were checked against one another, and against what you told of medicines, allergies, illnesses and pregnancy. Ask a doctor or pharmacist before taking any herbal medicine."
  zh: 上述食物和方剂已核对配伍禁忌，并对照了您提供的用药、过敏、疾病和怀孕情况。服用任何中药之前，请先咨询医生或药师。
tcm.withheld: {en: "Some suggestions were left out, because of: {reasons}.", zh: "部分建议已略去，原因：{reasons}。"}
tcm.formula_cut:
  en: "The message is long, and its end may not have been checked. Send the list of herbs by itself."
  zh: 消息较长，末尾部分可能没有核对。请单独发送药材清单。
tcm.safety_failed:
  en: "The safety check could not be completed, so all foods, formulas and acupoints are withheld."
  zh: 安全审查未能完成，因此不提供任何食疗、方剂和穴位建议。
tcm.reason.eighteen_antagonisms: &pair {en: herbs that must not be combined, zh: 配伍禁忌}
tcm.reason.nineteen_incompatibilities: *pair
tcm.reason.toxic: {en: an ingredient that can be toxic, zh: 含有毒性药材}
tcm.reason.pregnancy: {en: a risk in pregnancy, zh: 孕期不宜}
tcm.reason.breastfeeding: {en: a risk while breastfeeding, zh: 哺乳期不宜}
tcm.reason.child: {en: a risk to children, zh: 儿童不宜}
tcm.reason.allergy: {en: an allergy, zh: 可能引起过敏}
tcm.reason.condition: {en: a risk with an illness that you have, zh: 与现有疾病不宜}
tcm.reason.interaction: {en: a clash with a medicine that you take, zh: 与正在用的药物有相互作用}
tcm.reason.constitution: {en: a poor fit with your constitution, zh: 与体质不合}
tcm.reason.unknown_medicine: {en: a medicine that was not recognised, zh: 有未能识别的药物}
tcm.reason.untold: {en: not knowing your medicines or allergies, zh: 用药或过敏情况不明}
tcm.reason.unchecked: {en: content that could not be checked, zh: 有无法核对的内容}

# Model-written, not reviewed by a clinician.
# The report's own words. Code fills the fields in braces.

section.now: {en: What to do, zh: 该怎么做}
section.causes: {en: Possible causes, zh: 可能的原因}
section.experts: {en: What the experts say, zh: 专家意见}
section.record: {en: From the record, zh: 病历中的信息}
section.disagreement: {en: Where the experts disagree, zh: 专家意见的分歧}
section.medicines: {en: Medicines, zh: 用药核对}
section.labs: {en: The results, zh: 检验结果}
section.images: {en: The photo, zh: 照片}
section.scores: {en: The calculation, zh: 计算结果}
section.self_care: {en: Meanwhile, zh: 居家注意事项}
section.watch: {en: Get care sooner if, zh: 出现以下情况请提前就医}
section.told: {en: What this rests on, zh: 已了解的情况}
section.unchecked: {en: Not checked, zh: 未核实的内容}
section.method: {en: About this report, zh: 关于本报告}
section.sources: {en: Sources, zh: 来源}
section.subjective: {en: Subjective, zh: 主观资料（S）}
section.objective: {en: Objective, zh: 客观资料（O）}
section.assessment: {en: Assessment, zh: 评估（A）}
section.plan: {en: Plan, zh: 计划（P）}
section.run: {en: The run, zh: 运行统计}
view.patient: {en: For the patient, zh: 患者版}
view.clinician: {en: For the clinician, zh: 医生交接}

department.now: {en: "Where to go: {department}.", zh: "建议科室：{department}。"}
department.later: {en: "If a doctor is needed: {department}.", zh: "如需就医，可看：{department}。"}
department.either: {en: "a family doctor, or {department}", zh: "{department}，或全科门诊"}
department.emergency: {en: the emergency department, zh: 急诊科}
report.likely: {en: "Possible causes: {causes}.", zh: "可能的原因：{causes}。"}
report.call: {en: "things get suddenly or much worse. In an emergency call {numbers}.", zh: "病情突然或明显加重。紧急情况请拨打 {numbers}。"}
report.pair: {en: "{name}: {text}", zh: "{name}：{text}"}
report.detail: {en: "{detail} of {symptom}", zh: "{symptom}的{detail}"}
report.value: {en: "{name} ({value})", zh: "{name}（{value}）"}
report.limits: {en: "It is not a diagnosis, and nobody was examined.", zh: 本报告不是诊断，也没有经过体格检查。}
triage.expert: {en: "{name} (a model) saw more urgency in this: {signs}.", zh: "{name}（模型）认为这些情况更急：{signs}。"}
unchecked.advice: {en: "Advice that named a medicine was left out, as it had not passed a check. Ask a pharmacist.", zh: 有一条涉及药物的建议未经核对通过，没有列出，请咨询药师。}
standing.outdated:
  en: Something new has been told since this was written, so only what to do is shown. Go on with the consultation for a new report.
  zh: 写成之后又有新的情况，因此这里只列出该怎么做。请继续问诊，以获得新的报告。
cause.name: {en: "{name}.", zh: "{name}。"}
report.more: {en: The rest is in the report., zh: 其余内容见报告。}
cause.for: {en: "For it: {signs}.", zh: "支持点：{signs}。"}
cause.against: {en: "Against it: {signs}.", zh: "不支持点：{signs}。"}
cause.denied: {en: "{sign} (absent)", zh: "无{sign}"}

disagreement.urgency:
  en: "{higher} saw more urgency than {others}. The higher level holds: {level}."
  zh: "{higher}认为病情比{others}判断的更急，以较高者为准：{level}。"
disagreement.cause: {en: "They put different causes first: {choices}. A doctor can tell which.", zh: "首先考虑的原因不同：{choices}。需要医生鉴别。"}
disagreement.choice: {en: "{cause} ({name})", zh: "{cause}（{name}）"}

told.present: {en: "Reported: {facts}.", zh: "已知：{facts}。"}
told.past: {en: "In the past: {facts}.", zh: "既往：{facts}。"}
told.absent: {en: "Denied: {facts}.", zh: "否认：{facts}。"}
told.unknown: {en: "Not known: {facts}.", zh: "不确定：{facts}。"}

unchecked.tool: {en: "The tool {tool} failed: {error}", zh: "工具 {tool} 未能完成：{error}"}
unchecked.expert: {en: "{name} gave no opinion.", zh: "{name}未能给出意见。"}
unchecked.lacking: {en: "Not fully known: {parts}.", zh: "尚不完整的信息：{parts}。"}
lacking.symptoms: {en: the details of the problem, zh: 症状细节}
lacking.age: {en: age, zh: 年龄}
lacking.sex: {en: sex, zh: 性别}
lacking.mode: {en: answers to some of the questions, zh: 部分问题的回答}
lacking.history: {en: past illnesses and medicines, zh: 既往病史和用药}
lacking.allergies: {en: allergies, zh: 过敏史}
skipped.simple: {en: "{name} was left out, as the case is simple.", zh: "病情较简单，未进行{name}。"}
skipped.checks: {en: "{name} was left out, as its opinion failed its checks.", zh: "{name}的意见未通过核对，已略去。"}
unchecked.record:
  en: From the record, only what is listed above was used.
  zh: 病历中只使用了上面列出的内容。
unchecked.holder:
  en: "The age or sex in {name} differs from what was told. If it is someone else's record, ignore all that comes from it."
  zh: "{name} 中的年龄或性别与所述不符。如果这是别人的病历，请忽略来自它的全部内容。"

method.model: {en: "Written by a language model and rules, and checked by code.", zh: 由语言模型和规则共同生成，并经程序核对。}
method.mixed: {en: "Part of this was made by rules alone, without a model.", zh: 部分内容仅由规则生成，未使用模型。}
method.rules: {en: "Made by rules alone, without a model.", zh: 本报告仅由规则生成，未使用模型。}
method.partial:
  en: "This is a partial report: the consultation's budget ran out, and rules stood in for the experts that were left."
  zh: 这是一份不完整的报告：本次会诊的额度已用完，其余专家的意见由规则代为给出。
depth.full: {en: There was enough information for a full analysis., zh: 信息较完整，已作全面分析。}
depth.focused: {en: "Some information is missing, so the analysis keeps to the main problem.", zh: 部分信息缺失，分析只针对主要问题。}
depth.preliminary:
  en: "This is a preliminary view: too little is known, and more details could change it."
  zh: 这只是初步判断：已知信息太少，补充情况后结论可能改变。

standing.unreviewed: {en: No clinician has seen this report., zh: 本报告未经医生审核。}
standing.awaiting_review:
  en: The rest of this report waits for a clinician. Do not wait for it to act on what is here.
  zh: 报告的其余部分正在等待医生审核。以下内容请照做，不必等待。
standing.signed: {en: "Approved by {by} on {at}.", zh: "已由 {by} 于 {at} 审核通过。"}
standing.edited: {en: "Edited and approved by {by} on {at}.", zh: "已由 {by} 于 {at} 修改并审核通过。"}

handoff.patient: {en: "Patient: {facts}.", zh: "患者：{facts}。"}
handoff.opening: {en: "In their words: “{words}”", zh: "主诉原话：“{words}”"}
handoff.present: {en: "Presenting: {facts}.", zh: "现病史：{facts}。"}
handoff.asked: {en: "Asked “{question}”, answered “{answer}”", zh: "问：“{question}” 答：“{answer}”"}
handoff.history: {en: "History: {facts}.", zh: "既往史：{facts}。"}
handoff.medicines: {en: "Medicines: {facts}.", zh: "用药：{facts}。"}
handoff.allergies: {en: "Allergies: {facts}.", zh: "过敏史：{facts}。"}
handoff.untold: {en: not known, zh: 不详}
handoff.measured: {en: "Values as the patient gave them: {facts}.", zh: "患者自述的数值：{facts}。"}
handoff.no_exam: {en: No examination was made., zh: 未行体格检查。}
handoff.urgency: {en: "Urgency: {level}.", zh: "紧急程度：{level}。"}
handoff.titled: {en: "{title}: {text}", zh: "{title}：{text}"}
run.line:
  en: "Experts: {total} ({completed} completed, {degraded} by rules, {skipped} skipped, {failed} failed). Attempts: {attempts}. Model calls: {model_calls}. Completeness: {completeness}."
  zh: "专家 {total} 位（完成 {completed}，由规则代答 {degraded}，跳过 {skipped}，失败 {failed}）；尝试 {attempts} 次；模型调用 {model_calls} 次；信息完整度 {completeness}。"

source.mark: {en: "source {numbers}", zh: "来源 {numbers}"}
source.line: {en: "Source {number}, {text}", zh: "来源 {number}，{text}"}
source.message: {en: "your words: {quotes}", zh: "您的原话：{quotes}"}
source.earlier: {en: "an earlier consultation: {quotes}", zh: "之前的问诊：{quotes}"}
source.record: {en: "the record: {ref}", zh: "病历：{ref}"}
source.document: {en: "the file {ref}, {quotes}", zh: "文件 {ref}，{quotes}"}
source.image: {en: "a model's reading of {ref}", zh: "模型对 {ref} 的解读"}
source.passage: {en: "the library: {ref}, {quotes}", zh: "资料库：{ref}，{quotes}"}
source.tool: {en: "a check by code: {ref}", zh: "程序核对：{ref}"}
source.clinician: {en: "the clinician {ref}", zh: "医生 {ref}"}

weekdays: {en: Monday Tuesday Wednesday Thursday Friday Saturday Sunday, zh: 周一 周二 周三 周四 周五 周六 周日}
date: {en: "{weekday} {year}-{month:02}-{day:02}", zh: "{year}年{month}月{day}日（{weekday}）"}
deadline.urgent: {en: "Be seen by {when} at the latest.", zh: "最迟请在 {when} 之前就诊。"}
deadline.routine: {en: "Be seen by {when}.", zh: "请在 {when}之前就诊。"}
deadline.self_care: {en: "If it is no better by {when}, see a doctor.", zh: "如果到 {when}仍无好转，请就医。"}
deadline.check_in: {en: "I will ask here how things are on {when}. Say “worse” at any time before.", zh: "我会在 {when}在这里回访；此前如有加重，随时告诉我。"}
night.urgent:
  en: At night or at the weekend, do not wait for a clinic to open. Use an out-of-hours service or the emergency department.
  zh: 如果是夜间或周末，不要等门诊开门，请去夜间门诊或急诊。
night.other:
  en: If a warning sign comes at night or at the weekend, use an out-of-hours service or the emergency department.
  zh: 如果夜间或周末出现警示情况，请去夜间门诊或急诊。
calendar.see_by.urgent: {en: Latest time to see a doctor, zh: 最迟就医时间}
calendar.see_by.routine: {en: Latest day to see a doctor, zh: 最迟就医日期}
calendar.see_by.self_care: {en: "Recheck, or see a doctor if no better", zh: 复查，或如无好转请就医}
calendar.check_in: {en: Check in with Huizhen, zh: 会诊回访}

section.visit: {en: For the visit, zh: 就诊准备}
self_care.why:
  en: "None of the warning signs that I asked about is there, and nothing that you told needs a doctor yet: {complaints}."
  zh: "问到的危险信号都没有，您说的情况（{complaints}）目前也没有需要就医的指征。"
unchecked.answer: {en: "Asked “{question}”, you wrote “{answer}”, which I could not read.", zh: "问“{question}”时您写的是“{answer}”，这句话没能读懂。"}

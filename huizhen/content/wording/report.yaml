# Model-written, not reviewed by a clinician.
# The report's own words. Code fills the fields in braces.

section.now: {en: What to do, zh: 该怎么做}
section.causes: {en: Possible causes, zh: 可能的原因}
section.experts: {en: What the experts say, zh: 专家意见}
section.record: {en: From the record, zh: 病历中的信息}
section.self_care: {en: Meanwhile, zh: 居家注意事项}
section.watch: {en: Get care sooner if, zh: 出现以下情况请提前就医}
section.told: {en: What this rests on, zh: 已了解的情况}
section.unchecked: {en: Not checked, zh: 未核实的内容}
section.method: {en: About this report, zh: 关于本报告}
section.sources: {en: Sources, zh: 来源}

report.department: {en: "Where to go: a family doctor, or {department}.", zh: "建议科室：{department}，或全科门诊。"}
report.likely: {en: "Possible causes: {causes}.", zh: "可能的原因：{causes}。"}
report.call: {en: "things get suddenly or much worse. In an emergency call {numbers}.", zh: "病情突然或明显加重。紧急情况请拨打 {numbers}。"}
report.pair: {en: "{name}: {text}", zh: "{name}：{text}"}
report.detail: {en: "{detail} of {symptom}", zh: "{symptom}的{detail}"}
report.value: {en: "{name} ({value})", zh: "{name}（{value}）"}
report.limits:
  en: It is not a diagnosis. Nobody was examined, and no clinician has seen it.
  zh: 本报告不是诊断，没有经过体格检查，也没有医生看过。
cause.for: {en: "Fits with {signs}.", zh: "与{signs}相符。"}
cause.against: {en: "Against it: {signs}.", zh: "但{signs}不太支持。"}

told.present: {en: "Reported: {facts}.", zh: "已知：{facts}。"}
told.past: {en: "In the past: {facts}.", zh: "既往：{facts}。"}
told.absent: {en: "Denied: {facts}.", zh: "否认：{facts}。"}
told.unknown: {en: "Not known: {facts}.", zh: "不确定：{facts}。"}

unchecked.tool: {en: "The tool {tool} failed: {error}", zh: "工具 {tool} 未能完成：{error}"}
unchecked.expert: {en: "{name} gave no opinion.", zh: "{name}未能给出意见。"}
unchecked.record:
  en: From the record, only what is listed above was used. Its values were not compared with normal ranges.
  zh: 病历中只使用了上面列出的内容，其中的数值未与参考范围比对。
unchecked.holder:
  en: "The age or sex in {name} differs from what was told. If it is someone else's record, ignore all that comes from it."
  zh: "{name} 中的年龄或性别与所述不符。如果这是别人的病历，请忽略来自它的全部内容。"

method.model: {en: "Written by a language model and rules, and checked by code.", zh: 由语言模型和规则共同生成，并经程序核对。}
method.mixed: {en: "Part of this was made by rules alone, without a model.", zh: 部分内容仅由规则生成，未使用模型。}
method.rules: {en: "Made by rules alone, without a model.", zh: 本报告仅由规则生成，未使用模型。}

source.mark: {en: "source {numbers}", zh: "来源 {numbers}"}
source.line: {en: "Source {number}, {text}", zh: "来源 {number}，{text}"}
source.message: {en: "your words: {quotes}", zh: "您的原话：{quotes}"}
source.earlier: {en: "an earlier consultation: {quotes}", zh: "之前的问诊：{quotes}"}
source.record: {en: "the record: {ref}", zh: "病历：{ref}"}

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
calendar.see_by.self_care: {en: See a doctor if no better, zh: 如无好转请就医}
calendar.check_in: {en: Check in with Huizhen, zh: 会诊回访}

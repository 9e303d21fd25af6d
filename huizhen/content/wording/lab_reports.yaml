# What is said and asked about a lab report.

lab_report.typed: {en: typed results, zh: 输入的检验结果}
lab_report.or: {en: " or ", zh: " 或 "}
lab_report.dated: {en: "{result} on {date}", zh: "{result}（{date}）"}

lab_report.high: {en: "{result} is high{basis}.", zh: "{result}，偏高{basis}。"}
lab_report.low: {en: "{result} is low{basis}.", zh: "{result}，偏低{basis}。"}
lab_report.critical_high: {en: "{result} is dangerously high{basis}.", zh: "{result}，高至危急水平{basis}。"}
lab_report.critical_low: {en: "{result} is dangerously low{basis}.", zh: "{result}，低至危急水平{basis}。"}
lab_report.positive: {en: "{result}: this test is normally negative.", zh: "{result}，此项正常应为阴性。"}
lab_report.possibly_critical:
  en: "{result} may be at a dangerous level: check the number and its unit on the report now."
  zh: "{result}，可能已达危急水平：请立即核对报告上的数值和单位。"
lab_report.printed_range: {en: " (the report's range: {range})", zh: "（报告所列范围：{range}）"}
lab_report.usual_range:
  en: " (usual range: {range}, not taken from the report)"
  zh: "（通用范围：{range}，并非取自报告）"
lab_report.by_mark: {en: " (as marked on the report)", zh: （依据报告上的标记）}
lab_report.earlier: {en: "It was {value} on {date}.", zh: "{date} 为 {value}。"}
lab_report.before: {en: "It was {value} before.", zh: "此前为 {value}。"}
lab_report.old:
  en: This result is more than a week old. If no doctor has followed it up, it needs care at once.
  zh: 这是一周以前的结果。如果还没有医生处理过，需要立即就医。
lab_report.assumed_adult:
  en: The age is not known, so adult ranges were used.
  zh: 因年龄不详，按成人范围判断。
lab_report.unconfirmed:
  en: This was read from a picture and is unconfirmed.
  zh: 此数值由图片识别，尚未确认。
lab_report.more: {en: "Also outside the range: {values}.", zh: "其他异常项目：{values}。"}
lab_report.normal: {en: "Within range: {values}.", zh: "在正常范围内：{values}。"}
lab_report.seems_normal:
  en: "Within range as read from a picture, but unconfirmed: {values}."
  zh: "按图片识别在正常范围内，但尚未确认：{values}。"

lab_report.nothing: {en: No test results were found., zh: 未找到检验结果。}
lab_report.unjudged:
  en: "Not judged, because the test, its unit or its range is not certain: {values}."
  zh: "因项目、单位或参考范围不明确，未作判断：{values}。"
lab_report.implausible:
  en: "Not judged, because the number or its unit looks mistaken: {values}."
  zh: "数值或单位疑似有误，未作判断：{values}。"
lab_report.unread:
  en: "Not understood, and so not checked: {lines}."
  zh: "以下内容未能读懂，未作核查：{lines}。"
lab_report.unread_file: {en: "{name} was not read: {reason}.", zh: "未能读取 {name}：{reason}。"}

lab_report.ask_confirm:
  en: >-
    I read these from the picture: {values}. Do they all match the report?
    If one is wrong, type its name and the right value.
  zh: "我从图片中读到：{values}。这些都与报告一致吗？如有错误，请输入项目名称和正确数值。"
lab_report.all_right: {en: "Yes, they all match", zh: 是，全部一致}
lab_report.some_wrong: {en: "No, some are wrong", zh: 否，有错误}
lab_report.ask_retype:
  en: Please type the results that you want checked, each with its name, value and unit.
  zh: 请输入需要查看的结果，每项写明名称、数值和单位。
lab_report.ask_arrow:
  en: "An arrow can look like a 1 in a picture. Which number does the report give for {name}?"
  zh: "图片中的箭头可能被误认为 1。报告上{name}的数值是哪一个？"
lab_report.ask_unit:
  en: "Which unit does the report give for {result}?"
  zh: "报告上“{result}”的单位是什么？"
lab_report.remark: {en: "The report also says: “{words}”", zh: "报告上还写着：“{words}”"}

# Model-written, not reviewed by a clinician.
# What follows a report. Lengths of time are ISO 8601: P2D is two days, PT24H is 24 hours.

after:
  urgent: {see_within: PT24H, check_in_after: PT24H}
  routine: {see_within: P14D, check_in_after: P3D}
  self_care: {see_within: P7D, check_in_after: P2D}  # to be seen only if no better by then

# With no model, a question about the report is answered with the sections whose words it holds.
sections:
  now: [report, 报告, doctor, hospital, clinic, department, should i do, to do, when, where, urgent, serious, worr,
    医生, 医院, 科, 挂号, 怎么办, 多久, 什么时候, 严重, 要紧, 检查]
  causes: [cause, why, what is it, what do i have, diagnos, could it, wrong with, 原因, 为什么, 什么病,
    怎么回事, 是不是]
  self_care: [home, eat, drink, rest, exercise, work, school, relie, help, ease, treat, take, 吃, 喝,
    休息, 运动, 上班, 上学, 缓解, 注意, 护理, 治]
  watch: [watch, look out, warning, danger, sign, come back, 警惕, 危险, 什么情况, 加重, 注意]

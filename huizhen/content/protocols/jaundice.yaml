# Model-written, not reviewed by a clinician.
name: {en: Jaundice, zh: 黄疸}
complaints: [jaundice, pale_stool]
specialist: gastroenterology
required: [age, duration]

questions:
  danger:
    text: {en: "Along with this, does any of these apply?", zh: 除此之外，有没有以下情况？}
    any_of: [fever, confusion, drowsiness, severe_abdominal_pain, vomiting_blood, overdose]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [dark_urine, bruising, abdominal_distension, new_medicine, poor_feeding]

urgency:
  - when: jaundice
    level: urgent
    reason:
      en: Yellow skin or eyes need blood tests within a day.
      zh: 皮肤或眼睛发黄，需要在一天内验血。
  - when: >-
      fever or temperature >= 38 or drowsiness or severe_abdominal_pain or dark_urine or bruising
      or abdominal_distension or new_medicine or poor_feeding or age < 1 or infant
    level: urgent
    reason: {en: The liver or bile ducts need to be checked promptly., zh: 需要尽快检查肝脏和胆道。}
otherwise: routine

causes:
  - name:
      en: An inflamed liver, from a virus, alcohol or a medicine
      zh: 病毒、酒精或药物引起的肝炎
    supported_by: [jaundice, fatigue, nausea, dark_urine, heavy_drinking, new_medicine]
    only_if: not age < 0.25
  - name: {en: A blocked bile duct, zh: 胆道梗阻}
    supported_by: [right_upper_abdominal_pain, pale_stool, gallstones, itch, weight_loss]
  - name: {en: Newborn jaundice, zh: 新生儿黄疸}
    supported_by: [jaundice, newborn]
    only_if: age < 0.25 or newborn

self_care:
  - en: Avoid alcohol, and take a list of all medicines, herbs and supplements to the visit.
    zh: 不要饮酒；就诊时带上所有药物、中草药和保健品的清单。
  - en: For a baby, keep feeding often. Sunlight is no substitute for a check.
    zh: 婴儿要勤喂奶；晒太阳不能代替就诊。

return_if:
  - {en: there is fever or severe tummy pain, zh: 发烧或剧烈腹痛}
  - {en: there is confusion or unusual sleepiness, zh: 出现神志不清或异常嗜睡}
  - {en: "there is blood in vomit, or stools are black or bloody", zh: 呕血，或大便发黑、带血}

# Model-written, not reviewed by a clinician.
name: {en: Vaginal discharge or genital itch, zh: 白带异常、外阴瘙痒}
complaints: [vaginal_discharge, genital_itch, painful_sex]
specialist: obstetrics_gynaecology
required: [age, duration, pregnancy]

questions:
  danger:
    text: {en: "Along with this, does any of these apply?", zh: 除此之外，有没有以下情况？}
    any_of: [fever, pelvic_pain, vomiting, very_unwell, postpartum]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [foul_vaginal_discharge, unprotected_sex, genital_sores, bleeding_between_periods,
      recurrent, diabetes]

urgency:
  - when: >-
      fever or temperature >= 38 or (pelvic_pain and not duration >= 21)
      or (lower_abdominal_pain and vaginal_discharge and not duration >= 21) or vomiting
      or very_unwell or postpartum
    level: urgent
    reason: {en: An infection may have reached the womb or pelvis., zh: 感染可能已累及子宫或盆腔。}
  - when: >-
      foul_vaginal_discharge or unprotected_sex or genital_sores or vaginal_bleeding
      or (painful_sex and not genital_itch) or pelvic_pain
    level: routine
    reason:
      en: An examination and swabs are needed to choose the right treatment.
      zh: 需要检查并化验分泌物，才能对症治疗。
  - when: >-
      pregnant or age < 16 or age >= 60 or diabetes or immunocompromised or chemotherapy
      or immunosuppressant or recurrent or not_responding_to_treatment or duration >= 7
    level: routine
    reason:
      en: In this situation it should be checked before any treatment is tried.
      zh: 这种情况应先就诊，不宜自行用药。
otherwise: self_care

causes:
  - name: {en: Thrush (a yeast infection), zh: 霉菌（念珠菌）感染}
    supported_by: [genital_itch, vaginal_discharge, antibiotic, diabetes]
    opposed_by: [foul_vaginal_discharge]
  - name: {en: Bacterial vaginosis, zh: 细菌性阴道病}
    supported_by: [foul_vaginal_discharge]
  - name: {en: A sexually transmitted or pelvic infection, zh: 性传播感染或盆腔炎}
    supported_by: [unprotected_sex, pelvic_pain, bleeding_between_periods]
  - name: {en: Irritation or dryness, zh: 局部刺激或干涩}
    supported_by: [new_skin_product, menopause, painful_sex]

self_care:
  - en: Wash the outside with water only. Do not douche or use scented products.
    zh: 只用清水洗外阴，不要冲洗阴道或用带香味的洗液。
  - en: Wear loose cotton underwear. A pharmacist can advise if it feels like thrush that was diagnosed before.
    zh: 穿宽松的棉质内裤；如果和以前确诊的霉菌感染一样，可咨询药师。

return_if:
  - {en: there is fever or pain low in the tummy, zh: 发烧或下腹痛}
  - en: there is a bad smell, bleeding or sores, or it lasts a week
    zh: 有异味、出血、破溃，或一周仍不见好

# Model-written, not reviewed by a clinician.
name: {en: Unexplained bruising, zh: 不明原因的瘀斑}
complaints: [bruising]
only_if: not (injury or fall or insect_bite or assault)
specialist: internal_medicine
required: [age, duration]

questions:
  danger:
    text: {en: "With the bruising, is there any of these?", zh: 除了瘀斑，有没有以下情况？}
    any_of: [non_blanching_rash, fever, black_stool, severe_headache, uncontrolled_bleeding]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [bleeding_gums, nosebleed, blood_in_urine, pallor, anticoagulant, chemotherapy]

urgency:
  - when: >-
      non_blanching_rash or fever or temperature >= 38 or severe_headache or bleeding_gums
      or nosebleed or blood_in_urine or pallor or anticoagulant or bleeding_disorder or chemotherapy
      or age < 12 or child or infant
    level: urgent
    reason:
      en: A blood count and clotting test are needed within a day.
      zh: 需要在一天内查血常规和凝血功能。
otherwise: routine

causes:
  - name: {en: Unnoticed knocks or fragile skin, zh: 没留意的磕碰或皮肤脆弱}
    supported_by: [bruising]
  - name: {en: The effect of a medicine, zh: 药物的影响}
    supported_by: [anticoagulant, antiplatelet, steroid, nsaid]
  - name: {en: Low platelets or a clotting problem, zh: 血小板减少或凝血问题}
    supported_by: [bleeding_gums, nosebleed, non_blanching_rash]

self_care:
  - en: Photograph the bruises, and avoid contact sports until checked.
    zh: 给瘀斑拍照记录，查清之前避免碰撞性运动。
  - en: Ask a pharmacist before taking painkillers, as some increase bleeding.
    zh: 吃止痛药前先问药师，有些会加重出血。

return_if:
  - {en: "there is blood in vomit, or stools are black or bloody", zh: 呕血，或大便发黑、带血}
  - {en: "tiny red spots, fever or a severe headache appear", zh: 出现针尖样红点、发烧或剧烈头痛}

# Model-written, not reviewed by a clinician.
name: {en: Signs that need a prompt check, zh: 需要尽快检查的表现}
complaints: [very_unwell, drowsiness, cold_sweat, mottled_skin, shock, low_oxygen, low_body_temperature,
  meningeal_signs, unequal_pupils, rigid_abdomen, pulsating_mass, tearing_pain, frothy_sputum, throat_swelling,
  trismus, fruity_breath, reliever_not_helping, call_for_help, too_weak_to_stand]
only_if: >-
  not (drowsiness and (insomnia or snoring or antihistamine or playing_normally)) or very_unwell
  or cold_sweat or mottled_skin or shock or low_oxygen or meningeal_signs or unequal_pupils
specialist: internal_medicine
required: [age, duration]

questions:
  danger:
    text: {en: "Along with this, is there any of these?", zh: 除此之外，有没有以下情况？}
    any_of: [chest_pain, breathlessness, confusion, fainting, severe_abdominal_pain,
      non_blanching_rash]
    danger: true

urgency:
  - when: >-
      (very_unwell or mottled_skin or cold_sweat) and (confusion or fainting or breathlessness
      or chest_pain or non_blanching_rash) and not (panic_attack or dizzy_on_standing)
    level: emergency
    reason:
      en: Together, these signs can mean that the circulation is failing.
      zh: 这些表现同时出现，可能是血液循环出了严重问题。
otherwise: urgent

self_care:
  - en: Stay with someone who can call for help, and do not drive.
    zh: 身边要有能帮忙求助的人，不要自己开车。
  - en: Take a list of medicines and any recent readings to the visit.
    zh: 就诊时带上用药清单和最近测得的数值。

return_if:
  - {en: "there is chest pain, breathlessness or fainting", zh: 出现胸痛、气短或晕倒}
  - {en: the person is hard to wake or becomes confused, zh: 很难叫醒，或变得神志不清}
  - {en: it gets quickly worse, zh: 情况很快加重}

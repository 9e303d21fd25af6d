# Model-written, not reviewed by a clinician.
name: {en: "Testicle, penis and groin problems", zh: 睾丸、阴茎及腹股沟问题}
complaints: [testicular_pain, testicular_swelling, testicular_lump, penile_discharge,
  erectile_dysfunction, trapped_foreskin, priapism, groin_lump, groin_pain]
specialist: urology_kidney
required: [age, duration]

questions:
  danger:
    text: {en: "Along with this, is there any of these?", zh: 除此之外，有没有以下情况？}
    any_of: [severe_pain, high_riding_testis, vomiting, stuck_hernia, trapped_foreskin, priapism]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [testicular_pain, fever, skin_redness, painful_urination, injury]

urgency:
  - when: >-
      severe_pain or severity >= 8 or high_riding_testis or vomiting or stuck_hernia
      or trapped_foreskin or priapism
    level: urgent
    reason: {en: The blood supply to the area could be at risk., zh: 局部供血可能受到影响。}
  - when: >-
      (testicular_pain and not duration(testicular_pain) >= 21) or fever or temperature >= 38
      or skin_redness or (testicular_swelling and (injury or painful_urination))
      or (penile_discharge and painful_urination)
    level: urgent
    reason:
      en: New pain or signs of infection here should be examined within a day.
      zh: 这个部位新出现疼痛或感染迹象，应在一天内就诊。
otherwise: routine

causes:
  - name: {en: An infection beside the testicle (epididymitis), zh: 附睾炎}
    supported_by: [testicular_pain, testicular_swelling, painful_urination, fever]
    only_if: testicular_pain
  - name: {en: A sexually transmitted infection, zh: 性传播感染}
    supported_by: [penile_discharge, unprotected_sex]
  - name: {en: A hernia or groin strain, zh: 腹股沟疝或拉伤}
    supported_by: [groin_lump, groin_pain, heavy_lifting]
  - name:
      en: A cyst, fluid or a growth, which a scan can tell apart
      zh: 囊肿、积液或肿瘤，可通过超声鉴别
    supported_by: [testicular_lump, testicular_swelling]
  - name:
      en: Erection trouble linked to stress, circulation or medicines
      zh: 与压力、血管或药物有关的勃起障碍
    supported_by: [erectile_dysfunction]

self_care:
  - {en: Wear supportive underwear and avoid heavy lifting., zh: 穿有承托的内裤，避免搬重物。}
  - en: If an infection is possible, avoid sex until it has been checked.
    zh: 如有感染的可能，检查清楚前暂停性生活。

return_if:
  - en: a testicle suddenly hurts (go at once, as hours matter)
    zh: 睾丸突然疼痛（须立即就医，耽误不得）
  - en: a lump turns hard and painful, or there is fever or vomiting
    zh: 肿块变硬变痛，或出现发烧、呕吐

# Model-written, not reviewed by a clinician.
name: {en: Pain in the side, zh: 腰侧疼痛}
complaints: [flank_pain]
specialist: urology_kidney
required: [age, duration, severity]

questions:
  danger:
    text:
      en: With the pain in the side, is there any of these?
      zh: 腰侧疼痛的同时，有没有以下情况？
    any_of: [fever, no_urine, persistent_vomiting, fainting, pulsating_mass]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [blood_in_urine, painful_urination, groin_pain, kidney_disease, pregnant, injury]

urgency:
  - when: sudden_onset and (aortic_aneurysm or ((age >= 65 or elderly) and not kidney_stones))
    level: emergency
    reason:
      en: In an older person or someone with an aneurysm, sudden pain in the side can come from the body's main artery.
      zh: 老年人或有动脉瘤的人突发腰侧疼痛，可能来自主动脉。
  - when: >-
      fever or temperature >= 38 or vomiting or reduced_urine or fainting or pulsating_mass
      or blood_in_urine or painful_urination or groin_pain or kidney_stones or colicky_pain
    level: urgent
    reason:
      en: A kidney stone or infection needs tests within a day.
      zh: 可能是肾结石或肾脏感染，需要在一天内检查。
  - when: >-
      severe_pain or severity >= 8 or sudden_onset or kidney_disease or pregnant or injury
      or anticoagulant or bleeding_disorder
    level: urgent
    reason:
      en: The kidney should be checked promptly in this situation.
      zh: 在这种情况下，应尽快检查肾脏。
otherwise: routine

causes:
  - name: {en: A kidney stone, zh: 肾或输尿管结石}
    supported_by: [flank_pain, groin_pain, blood_in_urine, kidney_stones, nausea]
  - name: {en: A kidney infection, zh: 肾盂肾炎}
    supported_by: [fever, painful_urination, urinary_frequency]
  - name: {en: A strained muscle, zh: 腰肌劳损}
    supported_by: [worse_on_movement, heavy_lifting]
    opposed_by: [fever, blood_in_urine]

self_care:
  - en: Drink normally, and keep any stone that is passed for testing.
    zh: 正常喝水；如果排出结石，留着送检。
  - en: A pharmacist can suggest pain relief that suits the age, any pregnancy and other medicines.
    zh: 需要止痛药时，请药师根据年龄、是否怀孕和正在用的药来推荐。

return_if:
  - {en: there is fever or shivering, zh: 发烧或寒战}
  - en: the pain is unbearable, vomiting will not stop or urine stops
    zh: 疼痛难忍、呕吐不止或没有尿

# Model-written, not reviewed by a clinician.
name: {en: After a vaccine, zh: 接种疫苗后的反应}
complaints: [recent_vaccination]
only_if: >-
  fever or temperature >= 37.3 or chills or arm_pain or shoulder_pain or leg_pain or swelling
  or skin_redness or fatigue or malaise or body_aches or headache or irritability or rash
specialist: general_practice
required: [age, duration]

questions:
  danger:
    text: {en: "Since the vaccine, has there been any of these?", zh: 接种之后，有没有出现以下情况？}
    any_of: [breathlessness, lip_swelling, hives, chest_pain, seizure, drowsiness]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [high_fever, spreading_redness, pus, inconsolable_crying]

urgency:
  - when: breathlessness or lip_swelling or hives or chest_pain or palpitations or seizure or drowsiness
    level: urgent
    reason:
      en: This is more than the usual reaction to a vaccine.
      zh: 这已经超出了接种后的常见反应。
  - when: high_fever or temperature >= 39.5 or spreading_redness or pus or inconsolable_crying
    level: urgent
    reason:
      en: A reaction this strong should be examined, in case there is an infection.
      zh: 反应这么重，应请医生看看是不是有感染。
  - when: duration(fever) >= 3
    level: routine
    reason:
      en: A fever from a vaccine is usually over in two days.
      zh: 疫苗引起的发烧一般两天内就会退。
otherwise: self_care

causes:
  - name: {en: The usual reaction to a vaccine, zh: 接种后的一般反应}
    supported_by: [recent_vaccination, arm_pain, low_grade_fever, fatigue, body_aches]
    opposed_by: [pus, hives]
  - name: {en: An infection where the needle went in, zh: 接种部位感染}
    supported_by: [spreading_redness, pus]

self_care:
  - en: A sore arm, tiredness and a slight fever are common, and pass in a day or two.
    zh: 接种部位酸痛、乏力和低烧很常见，一两天就会好。
  - en: Keep the limb moving, put a cool cloth on the sore place, and drink enough.
    zh: 接种的肢体照常活动，痛处可以冷敷，喝足水。

return_if:
  - {en: "the lips swell, or there is breathlessness or chest pain", zh: 嘴唇肿胀，或出现气短、胸痛}
  - {en: the redness keeps spreading after two days, zh: 两天后红肿还在扩大}
  - {en: a fever is high or lasts three days, zh: 高烧，或发烧满三天}

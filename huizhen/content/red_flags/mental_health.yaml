# Model-written, not reviewed by a clinician.
# Suicide, self-harm and danger to others.

attempt:
  when: suicide_attempt
  crisis: true
  reason:
    en: After a suicide attempt, both body and mind need care right now.
    zh: 已经发生了自杀行为，身体和心理都需要马上得到救助。
  advice: &crisis
    en: This pain matters, and help is there right now. Stay with someone trusted, put medicines and anything else
      dangerous out of reach, and do not drink to cope. If this is about someone else, do not leave them alone.
    zh: 这份痛苦值得被认真对待，现在就有人可以帮忙。请和信任的人待在一起，把药物和危险物品放远，不要借酒消愁。如果是身边的人，请不要让对方独处。

suicide:
  when: >-
    suicidal_thoughts or (farewell and (hopelessness or death_wish or low_mood or depression or self_harm))
    or (at_a_dangerous_place and (farewell or hopelessness or death_wish or self_harm)) or (means_at_hand and
      (farewell or hopelessness or death_wish or low_mood or self_harm))
    or (refusing_rescue and ((wound and bleeding) or self_harm or means_at_hand or at_a_dangerous_place or
      farewell or hopelessness or death_wish)) or (means_at_hand and at_a_dangerous_place)
    or (thinks_of_jumping and (at_a_dangerous_place or hopelessness or low_mood or depression or farewell))
    or (asks_if_enough and (means_at_hand or farewell or hopelessness))
    or (out_of_reach and (farewell or death_wish or hopelessness or means_at_hand))
  crisis: true
  needs: person
  reason:
    en: Thoughts of ending one's life deserve help from a person right now.
    zh: 出现了轻生的念头，应当现在就有人来帮忙。
  advice: *crisis

self_harm_in_danger:
  when: >-
    (self_harm and (hopelessness or deep_wound or hallucinations or alcohol_binge))
    or (death_wish and (hopelessness or alcohol_binge or self_harm or past(suicide_attempt)))
  crisis: true
  needs: person
  reason:
    en: Self-harm together with these signs can put life at risk.
    zh: 自伤同时伴有这些情况，可能危及生命。
  advice: *crisis

harm_to_others:
  when: >-
    harm_to_others and (not exasperation or infant or postpartum or hallucinations or delusions or hopelessness)
  crisis: true
  reason:
    en: An urge to harm someone needs help right now, to keep everyone safe.
    zh: 有伤害他人的冲动，需要马上求助，保证所有人的安全。
  advice: &apart
    en: Keep a safe distance between those involved and stay away from weapons. Put any child in the care of another
      trusted adult. If anyone is in danger now, call the police too.
    zh: 让相关的人先分开，远离刀具等危险物品。把孩子交给其他可信任的成年人照看。如果有人正处于危险中，请同时报警。

psychosis_in_danger:
  when: >-
    ((hallucinations or delusions or mania) and (agitation or cannot_self_care))
    or (hallucinations and (fever or temperature >= 38))
    or (delusions and means_at_hand)
  crisis: true
  reason:
    en: Losing touch with reality, with these signs, needs assessment at once.
    zh: 出现幻觉、妄想或躁狂并伴有这些表现，需要立即评估。
  advice: *apart

needs_support:
  when: >-
    death_wish or self_harm or harm_to_others or hallucinations or delusions or mania
    or (hopelessness and (low_mood or depression))
    or (farewell and (means_at_hand or insomnia or stress or alcohol_binge))
    or (refusing_rescue and (low_mood or depression))
  level: urgent
  crisis: true
  reason:
    en: This much distress calls for a talk with a professional within a day.
    zh: 这样的心理状态，应在一天内得到专业人员的帮助。
  advice: *crisis

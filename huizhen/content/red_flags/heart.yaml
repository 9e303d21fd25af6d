# Model-written, not reviewed by a clinician.
# The heart and blood vessels.

arrest:
  when: cardiac_arrest or (not_breathing and not snoring)
  reason:
    en: No breathing or no pulse can mean that the heart has stopped.
    zh: 没有呼吸或脉搏，可能是心脏骤停。
  advice:
    en: If there is no response and no normal breathing, push hard and fast on the centre of the chest, about twice a
      second. Put the phone on speaker and follow the call handler. Send someone for a defibrillator.
    zh: 如果叫不应、也没有正常呼吸，立即在胸部正中用力快速按压，每秒约两次。手机开免提，听从急救调度员指导，并请人去取除颤器（AED）。

heart_attack:
  when: >-
    heart_attack
    and (
      chest_pain or chest_tightness or breathlessness or sweating or sudden_onset
      or not (coronary_disease or duration(heart_attack) >= 2)
    )
  reason:
    en: A possible heart attack needs treatment at once.
    zh: 怀疑心肌梗死，需要立即救治。
  advice: &rest
    en: Stop all activity and rest in the most comfortable position. Keep someone close by, unlock the door, and do
      not drive.
    zh: 立即停止活动，选最舒服的姿势休息。身边留人，把门打开，不要自己开车去医院。

crushing_pain:
  when: chest_pressure and not (exertional_chest_pain and duration(chest_pain) >= 14)
  reason:
    en: Crushing or heavy pain in the chest can be a heart attack.
    zh: 胸口压榨样疼痛或像被重物压着，可能是心肌梗死。
  advice: *rest

chest_pain_with_signs:
  when: >-
    chest_pain
    and (
      radiating_pain or jaw_pain
      or (numbness and not panic_attack)
      or limb_weakness or cold_sweat or fainting or near_fainting or pallor
      or (sweating and not (fever or temperature >= 38))
      or mottled_skin
      or (breathlessness and not (cough or panic_attack or duration(chest_pain) >= 14))
    )
    or (chest_pain and (looks_unwell or very_unwell or too_weak_to_stand or cyanosis))
  reason:
    en: Chest pain that spreads, or comes with sweating, breathlessness or faintness, can be a heart attack.
    zh: 胸痛向别处放射，或伴有出汗、气短、快要晕倒，可能是心肌梗死。
  advice: *rest

severe_chest_pain:
  when: >-
    chest_pain
    and (
      severity(chest_pain) >= 8 or severe_pain or chest_pain_at_rest
      or (sudden_onset and not chest_wall_tenderness)
    )
    or (chest_pain and duration(chest_pain) >= 0.01 and duration(chest_pain) < 0.17 and not (age < 30 or child
      or infant or cough or chest_wall_tenderness or heartburn or rash or injury or heavy_lifting or
      worse_on_movement or improving or mild_symptoms or panic_attack or worse_after_eating))
  reason:
    en: Chest pain that is severe, sudden, prolonged or present at rest can come from the heart, lungs or aorta.
    zh: 胸痛剧烈、突然发作、持续不缓解或休息时也痛，可能是心、肺或主动脉的急症。
  advice: *rest

chest_pain_at_risk:
  when: >-
    (
      chest_pain and not duration(chest_pain) >= 7
      and (
        coronary_disease or past(heart_attack)
        or (
          (age >= 65 or elderly)
          and not (
            cough or chest_wall_tenderness or one_sided_rash or painful_rash
            or (rash and duration(chest_pain) >= 3)
          )
        )
        or nitrate or drug_use
        or (dizziness and not (fever or temperature >= 38) and not panic_attack)
        or at_least(
          2,
          age >= 50 or elderly,
          duration(chest_pain) < 1 and not cough,
          diabetes,
          hypertension or high_cholesterol,
          smoker,
          nausea or vomiting,
          dizziness or palpitations,
          constant_pain,
        )
      )
    )
    or (
      chest_pain and age >= 50
      and not (
        cough or chest_wall_tenderness or heartburn or rash or injury or heavy_lifting
        or worse_on_movement or exertional_chest_pain or recurrent or duration(chest_pain) >= 3
      )
    )
  reason:
    en: New chest pain in someone at risk of heart disease can be a heart attack.
    zh: 有心脏病风险的人新出现胸痛，可能是心肌梗死。
  advice: *rest

tight_chest:
  when: >-
    chest_tightness
    and (
      radiating_pain or jaw_pain or cold_sweat or fainting or nitrate or near_fainting
      or (sweating and not (fever or temperature >= 38) and not panic_attack)
      or (
        (coronary_disease or past(heart_attack) or age >= 60)
        and (sudden_onset or nausea or breathless_at_rest)
      )
    )
    or (chest_tightness and (mottled_skin or very_unwell or (pallor and not anaemia)))
    or (chest_distress and not (fever or temperature >= 38 or panic_attack or heat_exposure) and (cold_sweat or
      radiating_pain or mottled_skin or fainting or (sweating and (looks_unwell or pallor or nausea or vomiting
      or breathlessness or age >= 50 or elderly or diabetes or hypertension or coronary_disease))))
    or (chest_tightness and (age >= 60 or elderly or coronary_disease) and (breathlessness or vomiting or
      palpitations or not_responding_to_treatment) and not (cough or recurrent or duration >= 2))
    or (chest_distress and (nausea or vomiting or near_fainting or limb_weakness) and (age >= 45 or elderly or
      diabetes or coronary_disease) and not (fever or temperature >= 38 or diarrhoea or cough or recurrent or
      duration >= 2 or heartburn))
    or (chest_tightness and (throat_swelling or breathless_at_rest))
  reason:
    en: A tight chest with these other signs can be a heart attack, even without pain.
    zh: 胸闷同时有这些表现，即使不痛也可能是心肌梗死。
  advice: *rest

hidden_heart_attack:
  when: >-
    (
      (age >= 50 or elderly or diabetes or coronary_disease)
      and not (fever or temperature >= 38)
      and not diarrhoea
      and (cold_sweat or sweating or breathlessness)
      and at_least(
        3,
        sweating,
        breathlessness,
        nausea or vomiting,
        jaw_pain or radiating_pain or upper_back_pain,
        upper_abdominal_pain or indigestion or heartburn,
        cold_sweat or sudden_onset,
      )
    )
    or (
      (age >= 50 or elderly or diabetes or coronary_disease)
      and (radiating_pain or jaw_pain)
      and (cold_sweat or (sweating and (nausea or vomiting)))
      and not (fever or temperature >= 38)
    )
    or (
      (age >= 40 or elderly or diabetes or coronary_disease)
      and cold_sweat
      and (indigestion or heartburn or upper_abdominal_pain or upper_back_pain or breathlessness)
      and not (fever or temperature >= 38 or diarrhoea)
    )
    or (
      radiating_pain
      and (cold_sweat or (sweating and nausea) or (breathlessness and not cough))
      and not (fever or temperature >= 38 or injury or (heavy_lifting and not age >= 40))
    )
    or (
      sweating and breathlessness
      and (nausea or vomiting)
      and (upper_back_pain or jaw_pain or arm_pain)
      and not (fever or temperature >= 38)
    )
    or (radiating_pain and (chest_distress or near_fainting or pallor or looks_unwell or mottled_skin) and not
      (injury or heavy_lifting))
    or (coronary_disease and cold_sweat and not (temperature >= 38 or diarrhoea or heat_exposure))
  reason:
    en: In later life or with diabetes, a heart attack can show as sweating, sickness and breathlessness without chest
      pain.
    zh: 年纪较大或有糖尿病的人，心肌梗死可能只表现为出汗、恶心和气短，而没有胸痛。
  advice: *rest

aortic_tear:
  when: >-
    (
      tearing_pain
      and (
        (sudden_onset and not (joint_pain or leg_pain or anal_pain or heavy_lifting))
        or chest_pain or upper_back_pain or pain_radiating_to_back or abdominal_pain
        or (back_pain and sudden_onset and not heavy_lifting)
      )
    )
    or (chest_pain and pain_radiating_to_back)
    or (upper_back_pain and sudden_onset and (severe_pain or severity >= 8))
    or (tearing_pain and (cold_sweat or fainting or near_fainting or pallor))
  reason:
    en: Tearing pain, or chest pain that goes through to the back, can be a tear in the aorta.
    zh: 撕裂样疼痛，或胸痛贯穿到后背，可能是主动脉夹层。
  advice: *rest

aneurysm:
  when: >-
    (abdominal_pain or back_pain or flank_pain)
    and (
      pulsating_mass or aortic_aneurysm
      or (
        (age >= 65 or elderly)
        and (fainting or near_fainting or cold_sweat or (sudden_onset and (severe_pain or severity >= 8)))
      )
    )
  reason:
    en: Belly or back pain with these signs can be a leaking aneurysm.
    zh: 腹痛或腰背痛同时有这些情况，可能是主动脉瘤破裂。
  advice: &lie
    en: Lie down and keep warm, with someone close by. Take nothing to eat or drink, and do not drive.
    zh: 躺下并注意保暖，身边留人。先不要吃喝，不要自己开车。

dangerous_rhythm:
  when: >-
    defibrillator_shock
    or (palpitations and (fainting or near_fainting or (chest_pain and not panic_attack)))
    or (slow_heartbeat and (fainting or near_fainting or confusion or breathlessness))
    or (
      palpitations
      and (breathlessness or dizziness)
      and (irregular_heartbeat or heart_disease or age >= 65 or elderly)
      and not duration(palpitations) >= 7
    )
    or (
      very_fast_heartbeat
      and not (
        age < 12
        or ((child or infant) and not age >= 12)
        or exertional_symptoms or duration(palpitations) >= 7
      )
    )
    or (palpitations and (chest_tightness or breathlessness) and (recent_infection or common_cold) and
      (irregular_heartbeat or looks_unwell or pallor))
  reason:
    en: An abnormal heartbeat with faintness, chest pain or breathlessness can be a dangerous rhythm.
    zh: 心跳异常并伴有晕厥、胸痛或气短，可能是危险的心律失常。
  advice: *rest

dangerous_faint:
  when: >-
    exertional_fainting
    or (
      fainting
      and (
        cannot_bear_weight or heart_disease or age >= 65 or elderly or breathlessness or abdominal_pain
        or severe_headache or bleeding
      )
    )
    or (fainting and (chest_distress or coronary_disease or anticoagulant or headache or cyanosis or black_stool
      or (tremor and sudden_onset)))
  reason:
    en: Fainting during effort, in later life or with these other signs can come from the heart or from hidden
      bleeding.
    zh: 运动中晕倒、老年人晕倒，或晕倒伴有这些情况，可能与心脏或内出血有关。
  advice: *lie

fluid_on_lungs:
  when: >-
    frothy_sputum
    or (
      orthopnoea
      and (sudden_onset or cold_sweat or crackles or raised_jvp or ((heart_disease or leg_swelling) and worsening))
    )
    or (breathlessness and crackles and (raised_jvp or leg_swelling or heart_failure))
    or (orthopnoea and (heart_disease or heart_failure) and duration < 1)
    or (orthopnoea and (cyanosis or pallor or looks_unwell or sweating))
    or (orthopnoea and leg_swelling and duration < 1)
  reason:
    en: Breathlessness with these signs can mean that fluid is building up in the lungs.
    zh: 气短伴有这些表现，可能是急性心力衰竭、肺水肿。
  advice:
    en: Sit upright, loosen tight clothing and keep as still as possible. Keep someone close by, and do not drive.
    zh: 坐直，松开衣领，尽量不要活动。身边留人，不要自己开车。

shock:
  when: >-
    shock
    or (
      low_blood_pressure
      and (
        confusion or cold_sweat or (fast_heartbeat and (fever or temperature >= 38 or bleeding or pallor))
      )
    )
    or (
      cold_sweat
      and (pallor or mottled_skin)
      and (fast_heartbeat or confusion or fainting or near_fainting or breathlessness)
    )
    or (
      mottled_skin
      and (sweating or near_fainting or fainting or chest_tightness or abdominal_pain or vomiting)
    )
    or at_least(3, cold_sweat, pallor or mottled_skin or looks_unwell, fainting or near_fainting, breathlessness
      or fast_breathing, confusion or drowsiness, very_unwell or too_weak_to_stand, chest_pain or
      chest_tightness or chest_distress, cold_extremities, reduced_urine or no_urine, palpitations and not
      (panic_attack or anxiety), call_for_help) or (call_for_help and (fainting or breathlessness or chest_pain
      or chest_distress or confusion or drowsiness or very_unwell or cold_sweat))
    or (at_least(2, cold_sweat, fainting or near_fainting, confusion or drowsiness, very_unwell, mottled_skin,
      breathlessness and not cough, pallor and sudden_onset) and not (panic_attack or dizzy_on_standing or
      improving or period_pain or alcohol_binge or low_blood_sugar))
    or ((age >= 65 or elderly) and (mottled_skin or (sudden_onset and (pallor or cold_sweat))) and not duration
      >= 2)
  reason:
    en: These signs can mean that too little blood is reaching the organs.
    zh: 这些表现提示可能发生了休克，器官供血不足。
  advice: *lie

faint:
  when: fainting
  level: urgent
  reason:
    en: A faint should be checked within a day, with a heart tracing.
    zh: 晕倒过，应在一天内就诊并做心电图。
  advice:
    en: Arrange to be seen today. If it gets worse, or brings fainting, confusion or trouble breathing, call for an
      ambulance.
    zh: 请今天就去就诊。如果加重，或出现晕倒、神志不清、呼吸困难，立即叫救护车。

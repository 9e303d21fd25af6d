# Model-written, not reviewed by a clinician.
name: {en: Dentistry, zh: 口腔科}
department: {en: a dentist, zh: 口腔科}
prompt: >-
  You are the dentist. Tell pain of the tooth from that of the gum, the lining of the mouth and the
  jaw joint, by what sets it off and how long it lingers. Do not miss an infection that spreads
  towards the neck or eye, mouth cancer, or jaw pain that comes from the heart or an artery.
joins_if: dental_injury
tools: [search_knowledge, conditions, medications]

points:
  - when: toothache
    say:
      en: >-
        Painkillers do not mend a tooth, so it needs a dentist even if the pain fades. Never hold
        a tablet against the gum.
      zh: 止痛药治不好牙，即使不疼了也要看牙医。不要把药片贴在牙龈上。
  - when: (toothache or gum_swelling) and (facial_swelling or neck_swelling or trismus or fever)
    say:
      en: >-
        Swelling that moves under the jaw or towards the eye, or makes it hard to swallow or
        breathe, is an emergency.
      zh: 肿胀向颌下或眼周蔓延，或影响吞咽、呼吸，属于急症。
  - when: dental_injury
    say:
      en: >-
        Hold a knocked-out tooth by the crown, and do not scrub it. Put an adult tooth back in its
        socket, and reach a dentist within the hour. Never put a baby tooth back.
      zh: 牙齿脱落时只捏牙冠，不要刷洗。恒牙可放回牙槽，一小时内赶到口腔科；乳牙不要放回。
  # A point of its own, so that an allergy to milk withholds nothing else.
  - when: dental_injury
    say:
      en: If the tooth will not go back in, carry it in milk.
      zh: 放不回去时，可把牙齿泡在牛奶里带去。
  - when: duration(mouth_ulcer) >= 21 or duration(white_mouth_patches) >= 21
    say:
      en: >-
        After three weeks this should be looked at directly, above all in someone who smokes,
        drinks or chews betel nut.
      zh: 持续三周以上就应请医生直接查看，吸烟、饮酒或嚼槟榔者尤其如此。
  - when: bleeding_gums and not (bruising or anticoagulant or bleeding_disorder or chemotherapy)
    say:
      en: >-
        Gums most often bleed because of plaque. Keep brushing gently, clean between the teeth,
        and ask about having them scaled.
      zh: 牙龈出血最常见的原因是牙菌斑。请坚持轻柔刷牙、清洁牙缝，并咨询是否需要洗牙。
  - when: anticoagulant or antiplatelet or osteoporosis or heart_valve_disease
    say:
      en: Before a tooth is taken out, tell the dentist of every condition and medicine.
      zh: 拔牙之前，请把所患疾病和正在用的药都告诉牙医。

checks:
  causes: 2
  hint: Say whether the tooth, the gum, the lining of the mouth or the jaw is the likely source.

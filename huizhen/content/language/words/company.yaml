# Model-written, not reviewed by a clinician.
# Words that show a person's part in the story.

# After a person who speaks or acts, and may not be the patient.
reports:
  en: [say, said, think, thought, told, tells, reports, states, noticed, notes, wants, insists,
    believes, asked, suggested, called, brought, brings, drove, gave, made, found, hit, punched,
    pushed, kicked, is (worried|concerned)]
  zh: [说, 觉得, 认为, 让, 叫, 劝, 告诉, 发现, 带, 陪, 送, 给, 担心, 建议, 打了, 代诉, 诉]

# Before a person who is only there.
aside:
  en: [by, with, from, like, than, according to, (had|delivered) (a|the), birth to (a|),
    feeding (the|a|), carrying, lifting, holding, picking up]
  zh: [被, 跟, 和, 像, 抱, 接, 生完, 生了, 生, 怀, 照顾]

# A "he" or "she" after one of these may be no patient.
clinician:
  en: [doctor, dr, gp, nurse, physician, dentist, pharmacist, midwife, surgeon, specialist,
    therapist, paramedic]
  zh: [医生, 大夫, 护士, 药师]

# A contact who is ill as well.
contact:
  en: [too, also, as well, similar, same, last week, recently]
  zh: [也, 同样, 类似, 上周, 前几天]

# A sex, when it stands alone or beside an age.
male: {en: [m], zh: [男]}
female: {en: [f], zh: [女]}
mask: {zh: [(子|儿|孙|侄|美|妇|闺|甥)女, 直男, 宅男]}

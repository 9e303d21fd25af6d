# Model-written, not reviewed by a clinician.
# What someone is told about a visit when no model answers: where to go, what to bring and what to ask.

kinds:
  symptom:
    bring: {en: a note of when it began and what changes it, zh: 记下的发病时间和变化经过}
    ask: {en: "What is the likeliest cause? Which tests would settle it? What should bring me back sooner?", zh: 最可能是什么原因？需要做哪些检查？出现什么情况要提前复诊？}
  condition:
    bring: {en: "the letter or report that gave the diagnosis, and a list of what has been tried and for how long", zh: 确诊时的病历和报告、用过的治疗及用了多久}
    ask: {en: "What are the choices, and what happens if I wait? How will we know that it is working? When is the next check?", zh: 有哪几种治疗办法，暂不处理会怎样？怎么判断有没有效？多久复查？}
  result:
    bring: {en: "the whole report with its images, and earlier results to compare", zh: 完整的报告和片子、以前的结果（便于对比）}
    ask: {en: "Which finding matters for me? Does it need treatment, another test or only a recheck, and when?", zh: 哪一项对我要紧？是需要治疗、进一步检查，还是只需复查？什么时候？}
  medicine:
    bring: {en: "the packs of everything that is taken, with the date on which each began", zh: 所有在用药物的包装、各自开始服用的时间}
    ask: {en: "Does it suit my other medicines and conditions? How much, and for how long? Which side effects should I report?", zh: 它和我的其他药、其他病有没有冲突？用多少、用多久？哪些副作用需要告诉医生？}
  tcm:
    bring: {en: "earlier prescriptions, and the packs of any other medicine", zh: 以前的方子、正在用的其他药物的包装}
    ask: {en: "Should anything be ruled out by tests first? Do the herbs suit my other medicines?", zh: 需不需要先做检查排除别的病？中药和我在用的药有没有冲突？}

# `bring` is what that department needs besides.
departments:
  general: {name: {en: a family doctor, zh: 全科或普通内科}}
  cardiology:
    name: {en: Cardiology, zh: 心内科}
    bring: {en: home readings of pulse and blood pressure and any ECG, zh: 在家量的血压、心率和做过的心电图}
  respiratory:
    name: {en: Respiratory medicine, zh: 呼吸科}
    bring: {en: any chest X-ray or scan and any inhaler, zh: 胸片或 CT、在用的吸入药}
  gastroenterology:
    name: {en: Gastroenterology, zh: 消化内科}
    bring: {en: any endoscopy or liver results, zh: 胃肠镜和肝功能结果}
  neurology:
    name: {en: Neurology, zh: 神经内科}
    bring: {en: a diary or a video of any attacks, zh: 发作的记录或视频}
  endocrinology:
    name: {en: Endocrinology, zh: 内分泌科}
    bring: {en: any glucose log or hormone results, zh: 血糖记录或激素化验结果}
  nephrology:
    name: {en: Kidney medicine, zh: 肾内科}
    bring: {en: earlier urine and creatinine results, zh: 以往的尿检和肌酐结果}
  urology: {name: {en: Urology, zh: 泌尿外科或男科}}
  dermatology:
    name: {en: Dermatology, zh: 皮肤科}
    bring: {en: photos of it at its worst and any cream that was used, zh: 最严重时的照片、抹过的药膏}
  gynaecology:
    name: {en: Gynaecology, zh: 妇科}
    bring: {en: the dates of the last periods, zh: 最近几次月经的日期}
  obstetrics:
    name: {en: Maternity care, zh: 产科}
    bring: {en: the maternity notes and the date of the last period, zh: 产检手册、末次月经的日期}
  paediatrics:
    name: {en: Paediatrics, zh: 儿科}
    bring: {en: "the child's weight and vaccination record", zh: 孩子的体重和接种记录}
  orthopaedics:
    name: {en: Orthopaedics, zh: 骨科}
    bring: {en: any X-ray or MRI images, zh: 拍过的 X 光片或核磁片}
  surgery: {name: {en: General surgery, zh: 普外科（肛门问题挂肛肠科）}}
  breast:
    name: {en: a breast clinic, zh: 乳腺科}
    bring: {en: earlier mammograms or ultrasound reports, zh: 以往的乳腺彩超或钼靶}
  ent: {name: {en: "Ear, nose and throat", zh: 耳鼻喉科}}
  eye:
    name: {en: an eye clinic, zh: 眼科}
    bring: {en: glasses and any eye drops, zh: 眼镜、在用的眼药水}
  dental: {name: {en: a dentist, zh: 口腔科}}
  mental_health:
    name: {en: Mental health, zh: 精神心理科}
    bring: {en: "someone whom you trust, if that would help", zh: 愿意的话请信任的人陪同}
  oncology:
    name: {en: Oncology, zh: 肿瘤科}
    bring: {en: the pathology report and the dates of treatment, zh: 病理报告、历次治疗的时间}
  haematology:
    name: {en: Haematology, zh: 血液科}
    bring: {en: earlier blood counts, zh: 以往的血常规}
  rheumatology:
    name: {en: Rheumatology, zh: 风湿免疫科}
    bring: {en: photos of any swollen joint or rash, zh: 关节肿胀或皮疹的照片}
  infection:
    name: {en: Infectious diseases, zh: 感染科}
    bring: {en: the dates of any exposure or travel, zh: 接触或旅行的日期}
  tcm: {name: {en: a licensed practitioner of Chinese medicine, zh: 中医科}}

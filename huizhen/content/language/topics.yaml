# Model-written, not reviewed by a clinician.
# Words that tell health from everything else, beyond the vocabulary. The longest phrase wins.

# One is enough.
medical:
  en: [(a|my|the) doctor, health, healthy, unhealthy, medical, clinical, clinic, hospital,
    physician, nurse, gp, surgeon, dentist, pharmacist, pharmacy, patient, ambulance,
    emergency room, urgent care, first aid, cpr, icu, symptom, diagnosis, diagnose, prognosis,
    treatment, cure, remedy, therapy, therapist, surgery, surgical, transplant, dialysis, rehab,
    disease, disorder, syndrome, illness, ill, sick, unwell, sickness, ailment, infection, infected,
    infectious, contagious, inflammation, inflamed, chronic, congenital, hereditary, inherited,
    genetic, autoimmune, immune, deficiency, cancer, tumor, tumour, malignant, benign, cyst, polyp,
    ulcer, lesion, nodule, hernia, injury, injured, wound, fracture, sprain, pain, painful, ache,
    hurt, swollen, swelling, itch, itchy, numb, bleed, blood, medicine, medication, meds, drug,
    pill, dose, dosage, overdose, prescription, prescribe, side effect, supplement, vitamin,
    vaccine, vaccination, immunization, immunisation, injection, ointment, inhaler, contraception,
    contraceptive, birth control, iud, condom, pregnancy, pregnant, fertility, infertility, ivf,
    ovulation, menopause, menstrual, menstruation, miscarriage, abortion, breastfeeding, puberty,
    erectile, libido, std, sti, hiv, aids, hpv, covid, flu, influenza, measles, mumps, rubella,
    polio, malaria, dengue, ebola, zika, cholera, typhoid, tetanus, rabies, lyme, herpes, syphilis,
    chlamydia, mrsa, sepsis, pneumonia, asthma, copd, diabetes, diabetic, hypertension, cholesterol,
    triglyceride, obesity, obese, bmi, dementia, alzheimer, parkinson, autism, adhd, ocd, ptsd,
    bipolar, schizophrenia, depression, anxiety, addiction, anorexia, bulimia, lupus, gout, eczema,
    acne, rosacea, wart, celiac, coeliac, crohn, ibs, gerd, pcos, palsy, aneurysm, embolism,
    cataract, tinnitus, vertigo, allergy, allergic, bacteria, bacterial, fungal, parasite, antibody,
    hormone, thyroid, insulin, testosterone, estrogen, oestrogen, cortisol, metabolism, mri,
    ct scan, x ray, xray, ultrasound, ecg, ekg, eeg, biopsy, pap smear, checkup, check up,
    physical exam, lab result, anesthesia, anaesthesia, chemo, stent, pacemaker, catheter,
    acupuncture, herbal, tcm, cardiac, pulmonary, renal, hepatic, gastric, respiratory, abdominal,
    pelvic, spinal, cervical, urinary, vaginal, rectal, coronary, neurological,
    (cardio|dermato|neuro|onco|gyneco|gynaeco|uro|endocrino|gastroentero|ophthalmo|rheumato|psycho)(logist|logy),
    kidney, liver, lung, pancreas, gallbladder, bladder, bowel, colon, prostate, uterus, ovary,
    cervix, vagina, penis, testicle, artery, vein, tendon, ligament, cartilage, tonsil, sinus,
    lymph, spleen, intestine, retina, urine, stool, mucus, pus, (lose|losing) weight, weight loss,
    quit smoking, life expectancy, risk factor, mental health, not feeling well,
    (outlook|prognosis) for, (good|bad) for (you|me|your), sore, bump (on|behind|under|in), toenail,
    fingernail,
    (my|his|her) (left |right |)(ear|eye|eyelid|nose|mouth|lip|tongue|tooth|teeth|gum|throat|neck|shoulder|arm|armpit|elbow|wrist|finger|thumb),
    (my|his|her) (left |right |)(chest|breast|stomach|belly|groin|hip|leg|thigh|knee|calf|ankle|heel|foot|feet|toe|skin|scalp|joint|muscle|period)]
  zh: [看医生, 问医生, 医生说, 病, 症, 炎, 癌, 瘤, 疹, 疮, 癣, 疣, 痣, 疝, 痔, 痘, 疼, 痛, 痒, 肿,
    咳, 痰, 脓, 医, 诊, 疗, 孕, 尿, 血, 菌, 疫, 瘫, 痉, 痹, 疤, 健康, 不舒服, 不适, 难受, 手术,
    住院, 出院, 挂号, 挂什么科, 体检, 化验, 复查, 感染, 传染, 遗传, 过敏, 副作用, 剂量, 处方, 禁忌,
    忌口, 受伤, 伤口, 骨折, 扭伤, 结石, 结节, 息肉, 溃疡, 囊, 增生, 硬化, 梗, 栓, 萎缩, 积液, 钙化,
    阳性, 阴性, 抗体, 激素, 胆固醇, 转氨酶, 甲状腺, 甲亢, 甲减, 免疫, 内分泌, 代谢, 康复, 急救,
    月经, 例假, 大姨妈, 白带, 排卵, 流产, 人流, 哺乳, 母乳, 产后, 胎, 更年期, 阳痿, 早泄, 遗精,
    精子, 包皮, 前列腺, 子宫, 卵巢, 宫颈, 阴道, 乳腺, 睾丸, 肝, 肾, 肺, 脾, 胃, 肠, 胆囊, 胰, 心脏,
    颈椎, 腰椎, 关节, 淋巴, 神经, 扁桃体, 大便, 小便, 便秘, 近视, 散光, 白内障, 青光眼, 抑郁, 焦虑,
    失眠, 减肥, 肥胖, 戒烟, b超, 彩超, ct, 核磁, 心电图, x光, 胸片, 针灸, 艾灸, 拔罐, 推拿, 调理,
    养生, 上火, 湿气, (气|阴|阳|体)虚, 体质, 舌苔, 脉, 感冒, 新冠, 艾滋, 梅毒, 结核, 黄疸, 脱发,
    (内|外|儿|妇|男|骨|眼|牙|皮肤|口腔)科, (怎么|如何|能|可以|根)治, 治(好|愈), 缺(钙|锌|铁),
    补(钙|锌|铁), 发育, 打针, 输液, 雾化, 不育, 性功能, 性生活, 勃起, 手淫, 狐臭, 腋臭, 口臭, 整形,
    整容, 双眼皮, 隆(胸|鼻), 吸脂, 植发, 矫正, (降|去|肝|胃|虚)火, 祛(湿|斑), (白|雀|色|红)斑, 癫,
    痫, 痴呆, 畸形, 残疾, 早产, 试管, 输卵管, 盆腔, 龟头, 阴茎, 外阴, 肛, 智齿, 拔牙, 蛀牙, 弱视,
    斜视, 视力, 听力下降, 心率, 心律, 食疗, 偏方, 中风, 三阳]

# As `medical`, and may follow "I take".
medicine:
  en: [antibiotic, painkiller, antidepressant, antihistamine, steroid, antacid, laxative, statin,
    blood thinner, insulin, aspirin, paracetamol, acetaminophen, tylenol, advil, inhaler, vitamin,
    supplement, mg, mcg, lithium, digoxin]
  zh: [药, 胶囊, 颗粒, 口服液, 糖浆, 冲剂, 软膏, 乳膏, 滴眼液, 注射液, (缓释|肠溶|分散|含|咀嚼)片,
    霉素, 西林, 头孢, 沙星, 他汀, 地平, 沙坦, 普利, 洛尔, 拉唑, 硝唑, 康唑, 替丁, 双胍, 格列, 西泮,
    洛芬, 匹林, 磺胺, 胰岛素, 维生素, 抗生素, 益生菌, 叶酸, 钙片, 毫克, (地黄|逍遥|救心|滴|归脾)丸]

# Two are needed.
bodily:
  en: [body, head, face, eye, ear, nose, mouth, tongue, tooth, teeth, gum, throat, neck, shoulder,
    arm, elbow, wrist, hand, finger, nail, chest, breast, heart, stomach, belly, hip, leg, knee,
    ankle, foot, feet, toe, skin, hair, scalp, bone, joint, muscle, nerve, brain, spine, sleep,
    diet, nutrition, exercise, weight, stress, period, sex, breath, vision, hearing, treat, heal,
    prevent, cause, risk, safe, normal, test, condition, recovery, acute, severe, lump, spot,
    examination, smoking, alcohol, caffeine, protein, gene, cell, year old, presents, history, feel,
    (is|feels|looks) (weird|strange|funny|odd|wrong)]
  zh: [身体, 身上, 头, 脸, 眼, 耳, 鼻, 嘴, 舌, 牙, 喉, 嗓, 脖, 肩, 胳膊, 手, 指甲, 胸, 乳, 肚, 腹,
    腰, 背, 腿, 膝, 脚, 皮肤, 骨, 肌, 脑, 睡, 饮食, 营养, 体重, 检查, 治, 预防, 正常, 异常, 恢复,
    严重, 指标, 偏(高|低), 吃什么, 能吃, 怎么回事, 什么原因, 怎么办, 宝宝, 同房, 疙瘩, 红点,
    发(红|黑|黄|白|紫|麻|胀), 注意什么]

# Requests to an everyday assistant.
everyday:
  en: [weather, forecast, rain, snow, outside, oven, thermostat, bank, account, credit, debit, card,
    balance, transfer, payment, bill, tax, loan, mortgage, interest rate, invest, stock, currency,
    exchange rate, salary, paycheck, insurance, price, order, refund, music, song, playlist, play,
    album, lyrics, movie, film, game, podcast, volume, recipe, cook, bake, ingredient, restaurant,
    reservation, flight, hotel, luggage, visa, passport, vacation, taxi, uber, traffic, directions,
    ticket, car, tire, engine, gas, battery, alarm, timer, reminder, remind, calendar, meeting,
    schedule, shopping, todo, list, email, phone, laptop, computer, software, app, password, wifi,
    code, python, translate, spell, joke, poem, story, essay, homework, capital of, football,
    basketball, convert, in (celsius|fahrenheit), calculate, news, election]
  zh: [天气, 气温, 下雨, 空调, 银行, 转账, 信用卡, 余额, 股票, 基金, 汇率, 贷款, 工资, 发票, 快递,
    订单, 退款, 音乐, 歌, 播放, 电影, 电视, 游戏, 小说, 笑话, 诗, 故事, 作文, 菜谱, 食谱, 做法,
    怎么做, 红烧, 餐厅, 外卖, 机票, 航班, 火车, 高铁, 酒店, 旅游, 景点, 签证, 导航, 路线, 打车,
    汽车, 闹钟, 提醒, 日程, 会议, 邮件, 电话, 短信, 手机, 电脑, 软件, 密码, 代码, 编程, 翻译, 新闻,
    足球, 篮球, 比赛, 星座, 频道]

# Health words in another sense.
figurative:
  en: [computer virus, doctor who, dr pepper, sick (of|day|leave), pain in the (ass|butt),
    (financial|battery|account) health, blood orange, kidney bean, great depression, flat tire,
    (thanks|thank you|hi|hello) doctor]
  zh: [医生, 痛快, 心疼钱, 炎热, 炎黄, 热血, 血拼, 吐槽, 香肠, 火腿肠, 肥肠, 猪肝, 鹅肝, 山药, 火药,
    芍药, 轮胎, 备胎, 胃口好, 电脑病毒, 杀毒, 病句, 人脉, 山脉, 神经网络, 锦囊, 什么梗, 菌菇, 手表,
    头条]

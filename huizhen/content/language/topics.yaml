# Model-written, not reviewed by a clinician.
# Words that tell health from everything else, beyond the vocabulary. The longest phrase wins.

# One is enough.
medical:
  en: [mole, (a|my|annual) physical, acl, mcl, ligament, tendon, meniscus, cartilage, rotator cuff, hamstring,
    (a|my|the) doctor, health, healthy, unhealthy, medical, clinical, clinic, hospital,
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
    (my|his|her) (left |right |)(chest|breast|stomach|belly|groin|hip|leg|thigh|knee|calf|ankle|heel|foot|feet|toe|skin|scalp|joint|muscle|period),
    # Words of diagnosis.
    degeneration, degenerative, dysfunction, impairment, abnormality, malformation, deformity,
    mutation, chromosome, enzyme, lipid, platelet, marrow, plasma cell, inflammatory,
    metastatic, metastasis, remission, relapse, intolerance, withdrawal symptom, toxicity,
    poisoning, paralysis, paralyzed, paralysed, disability, handicap, blindness, deaf, deafness,
    stutter, stammer, dyslexia, spasm, cramp, tremor, seizure, clot, abscess, fistula, prolapse,
    stenosis, reflux, incontinence, impotence, dwarfism, albinism, vitiligo, alopecia, hair loss,
    baldness, dandruff, scabies, lice, fungus, mole removal, scar, blister, bunion, callus, apnea,
    snoring, als, hep (a|b|c), h pylori, e coli, staph, strep, uti, ssri, pms, tmj, afib, chf, ckd,
    tbi, cll, aml,
    # Anatomy.
    macular, retinal, corneal, cornea, optic nerve, ocular, nasal, dental, lumbar, thoracic,
    sacral, vertebra, disc (bulge|herniation), cranial, cerebral, aortic, aorta, mitral, atrial,
    ventricular, arterial, venous, bronchial, trachea, tracheal, larynx, esophagus, oesophagus,
    esophageal, intestinal, colorectal, anal, anus, rectum, biliary, pancreatic, adrenal, pituitary,
    gland, ovarian, uterine, fallopian, placenta, fetus, foetus, fetal, embryo, testicular, scrotum,
    penile, genital, foreskin, sperm, semen, erection, ejaculation, reproductive, nipple, abdomen,
    pelvis, femur, tibia, clavicle, meniscus, rotator cuff, sciatic, skeletal, muscular,
    nervous system, digestive, eardrum, eyesight,
    # Care.
    clinical trial, medline, medlineplus, nih, fda, medicare, medicaid, hospice, nursing home,
    caregiver, implant, prosthesis, prosthetic, amputation, graft, stem cell,
    transfusion, infusion, laser (surgery|treatment), bypass surgery, stitches, suture,
    denture, root canal, hearing aid, wheelchair, cpap, nebulizer, feeding tube,
    circumcision, c section, childbirth, physio, chiropractor, homeopathic, ayurvedic, topical,
    suppository, capsule, eye drops, over the counter, contraindication,
    (active|inactive) ingredient, suffer from, (knee|hip) replacement, gluten free]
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
    斜视, 视力, 听力下降, 心率, 心律, 食疗, 偏方, 中风, 三阳,
    # Characters that hardly occur outside medicine.
    疱, 疖, 痈, 疽, 疥, 痱, 痢, 疟, 瘘, 痿, 瘀, 淤, 痞, 疳, 癜, 疡, 痂, 疸, 瘙, 瘢, 癔, 痨, 痧, 疔,
    瘊, 疾, 腺, 髓, 腱, 膈, 胱, 睾, 龈, 龋, 腭, 颌, 颞, 颅, 骶, 髂, 髋, 胫, 腓, 桡, 肱, 睑, 瞳, 娠,
    娩, 褥, 胚, 孢, 螨, 虱, 蛔, 蛲, 灸, 衄, 晕, 喘, 呕, 泻, 涕, 酶, 酮, 腔, 椎, 脐, 嗝, 鼾, 厥, 悸,
    搐, 挛, 痤, 衰竭,
    # Anatomy.
    食(道|管), 气管, 呼吸道, 消化道, 泌尿, 生殖, (左|右)(心|)(室|房),
    心(室|房|肌|包|脏|跳|电|衰|绞), (二|三)尖瓣, 瓣膜,
    (角|结|鼓|黏|粘|内|滑|筋|胸|腹|脑|骨|巩|虹|处女|视网)膜, 韧带, 半月板, 软骨,
    (锁|肋|耻|股|尾|脊|颧|胸|坐|跟|趾)骨, 脊柱, 肩(周|胛|袖), 垂体, (小|大)脑, 脑(干|部|室),
    胆(管|汁|道|红素|碱), 阑尾, 贲门, 幽门, 声带, 咽, 喉(咙|部|结), 鼻(窦|甲|中隔|孔|翼|梁|塞),
    耳(道|膜|垂|鸣|聋|屎), 眼(底|压|球|袋|皮|屎|角), 晶状体, 玻璃体, 黄斑, 乳(房|头|晕|汁|牙),
    阴(唇|蒂|部|毛|虱), 会阴, 私处, 下体, 卵(泡|子|黄), 精(液|索), 黄体, 宫(缩|口|寒|内|外), 羊水,
    毛(孔|发|囊), 头皮, 皮(脂|下|屑|损), 牙(齿|根|周|套|冠|洞|缝), 舌(头|尖|根), 腋(下|窝|毛),
    腹(部|股沟|水), 细胞, 染色体, 基因检测, 器官, 内脏, 囟门,
    # Tests and procedures.
    穿刺, 活检, 造影, (胃|肠|喉|内|窥|宫腔|腹腔)镜, (阴|b|彩)超, 超声, 磁共振, (四|三)维(彩超|检查),
    唐(筛|氏), 糖(耐|筛|化), 排畸, (产|婚|妇|孕|尿)检, 筛查, (肝|肾|甲)功, 两对半,
    (白|球|脂|肌红|甲胎|c反应)蛋白, 肌酐, 甘油三酯, (bmi|hcg|hpv|tct|tsh|nt|mri), 切(除|片检查),
    (侧|环)切, 剖(腹|宫), 顺产, 引产, 清宫, 刮宫, (上|取)环, 结扎, 麻(醉|药), 缝(合|针), 拆线,
    术(后|前), 移植, 透析, 搭桥, 起搏器, 微创, 根管, (补|洗|种|镶|烤瓷)牙, 种植牙, 正畸, 接种,
    预防针, (打|挂|吊)(点滴|吊针|吊瓶), 注射, 消毒, 包扎, (热|冷|冰|外|湿)敷, 打石膏, 皮试, 护理,
    护士, 玻尿酸, 肉毒, (瘦脸|美白|水光|溶脂)针, 脱毛, 祛(痘|疤|皱), 去(皱|斑|黑头), 黑(头|眼圈),
    粉刺, 皱纹, 丰胸, 瘦(身|腿|脸|肚子), 增(高|肥), 长高,
    # Bodily functions and their faults.
    中(毒|暑), (排|解|清热解|湿|热|胎)毒, 毒(性|素|副), (降|控|升)(糖|压|脂|酸), 消(化|食), 积食,
    (排|通|宿)便, 拉(稀|屎|肚子), 放屁, 便便, 胀气, 反(酸|流), 食欲, 厌食, (出|盗|虚|冷|多)汗, 睡眠,
    (多|噩)梦, 熬夜, 记忆力, 抵抗力, 脑瘫, 自闭, 多动, 口吃, 结巴, 心理(问题|咨询|障碍|疾病),
    精神(分裂|科|障碍), (烫|烧|冻|咬|抓|拉|摔|撞|擦|刮|割|砸|外|损|创|挫|晒)伤, 愈合,
    脱(臼|位|垂|皮|水), 骨(质|刺|裂|龄|密度), 劳损, 错位, 粘连, 糜烂, 坏死,
    肥(大|厚), 分泌, 复发, 后遗, 潜伏期, 发作, 早搏, 缺氧, 休克, 昏迷, 猝死, 寄生虫,
    (跳蚤|蜱虫), (支|衣)原体, 病原, hiv, 湿疣, 疙瘩, 水泡, 硬块, (起|长)(包|斑|泡), 白(头发|发),
    掉(头发|发), 秃, 鸡眼, 灰指甲, 脚(气|臭), 老花, 远视, 色(盲|弱), 三高, 亚健康, 保健,
    # Sex, birth and infants.
    经(期|量|前|后|血), (闭|绝|停|调)经, 生理期, 安全期, 姨妈, 同房, 房事, 性(交|欲|行为|冷淡),
    射精, 自慰, (避孕|安全)套, 壮阳, 受精, 着床, 怀(上|不上), 预产期, 临产, 产(妇|前|检|道),
    (坐|小)月子, 月子, 恶露, 生(孩子|宝宝|完孩子), (催|回|断|涨|吐|溢|呛|喂|下|厌)奶, 奶(水|粉),
    辅食, 新生儿, 婴(儿|幼儿), (长|出|换|磨)牙, 生长痛, 青春期,
    # Chinese medicine.
    (脾|肾|血|心)虚, 虚(寒|火|弱), (湿|内|燥|实)热, (寒|风|痰|除|去)湿, 风(寒|热), (体|驱|散)寒,
    (寒|凉|热)性, 清(热|火), 补(气|肾|血|脑|身|虚|硒|钾), 滋(阴|补), 进补, (益|理|顺)气, 安神, 明目,
    经络, 穴, 按摩, 泡脚, 刮痧, 正骨, 足三里, 功效, 药膳, (相克|发物)]

# As `medical`, and may follow "I take".
medicine:
  en: [antibiotic, painkiller, antidepressant, antihistamine, steroid, antacid, laxative, statin,
    blood thinner, insulin, aspirin, paracetamol, acetaminophen, tylenol, advil, inhaler, vitamin,
    supplement, mg, mcg, lithium, digoxin]
  zh: [药, 胶囊, 颗粒, 口服液, 糖浆, 冲剂, 软膏, 乳膏, 滴眼液, 注射液, (缓释|肠溶|分散|含|咀嚼)片,
    霉素, 西林, 头孢, 沙星, 他汀, 地平, 沙坦, 普利, 洛尔, 拉唑, 硝唑, 康唑, 替丁, 双胍, 格列, 西泮,
    洛芬, 匹林, 磺胺, 胰岛素, 维生素, 抗生素, 益生菌, 叶酸, 钙片, 毫克, (地黄|逍遥|救心|滴|归脾)丸,
    # Forms.
    (胶|蜜|水|浓缩)丸, (丸|片|栓|针|喷|贴|搽|酊|合|洗|散|粉|喷雾|气雾|混悬|抑制|阻滞)剂,
    (溶|洗|混悬|滴耳|滴鼻)液, 凝胶, (眼|药|贴|浸)膏,
    (泡腾|控释|素|酸|钠|胺|唑|酯|嗪|硒|锌|铁|糖衣|薄膜衣)片,
    (气|肾|心|神|胃|脾|肝|凤|黄|味|毒|风|血|经)丸,
    (正气水|止咳露|枇杷膏|开塞露|红花油|风油精|碘伏|双氧水|生理盐水),
    # Stems of generic names.
    唑, 嗪, 啶, 肽, 苷, 酯, 胺, 酚, 呋, 喹, 哌, 吡, 噻, 嘧, 吲, 苯, 羟, 醇片, 盐酸,
    硫酸(镁|亚铁|锌), 枸橼酸, 马来酸, 葡萄糖, 复方, 洛韦, (他|福|卡|那)韦, 韦林, 替尼, 单抗, 米松,
    尼松, 奈德, 卡因, 西汀, 氮平, 司特, 特罗, 他定, 利嗪, 沙班, 格雷, 那非, 昔布, 芬酸, 环素, 米星,
    伪麻, 曲林, 普兰, 溴索, 双歧, 干扰素,
    (优甲乐|泰诺|美林|芬必得|达克宁|皮炎平|思密达|蒙脱石|吗丁啉|伟哥|毓婷),
    # Supplements and herbs that are not everyday food.
    维(a|b|c|d|e), 鱼(肝|)油, 蛋白粉, (胶原|氨基酸|卵磷脂|褪黑素|辅酶|微量元素), 蜂(胶|王浆),
    (人|丹|党|西洋|太子|苦|玄|沙|红)参, 黄(芪|连|芩|柏|精), 当归, 川(芎|贝), 白(术|芍|芷|及), 茯苓,
    甘草, 柴胡, (熟|生)地, 地黄, 首乌, 三七, 天麻, 灵芝, 虫草, 鹿茸, 阿胶, 石斛, 麦冬, 杜仲,
    (决明|五味|菟丝|女贞|车前)子, 金银花, 板蓝根, 连翘, 蒲公英, (益母|鱼腥|夏枯|车前|金钱|艾)草,
    艾叶, 藏红花, 五加, 淫羊藿, 肉苁蓉, 锁阳, 玛(咖|卡), 葛根, 半夏, 附子, 大黄, 麻黄, 藿香, 罗汉果,
    胖大海, 鸡内金, 酸枣仁, 雄黄, 朱砂]

# Two are needed.
bodily:
  en: [body, head, face, eye, ear, nose, mouth, tongue, tooth, teeth, gum, throat, neck, shoulder,
    arm, elbow, wrist, hand, finger, nail, chest, breast, heart, stomach, belly, hip, leg, knee,
    ankle, foot, feet, toe, skin, hair, scalp, bone, joint, muscle, nerve, brain, spine, sleep,
    diet, nutrition, exercise, weight, stress, period, sex, breath, vision, hearing, treat, heal,
    prevent, cause, risk, safe, normal, test, condition, recovery, acute, severe, lump, spot,
    examination, smoking, alcohol, caffeine, protein, gene, cell, year old, presents, history, feel,
    (is|feels|looks) (weird|strange|funny|odd|wrong), oxygen, specialist, defect, oral, rib,
    cheek, jaw, chin, lip, thigh, calf, shin, heel, groin, armpit, radiation,
    lip, jaw, cheek, forehead, spine, thigh, calf, heel, thumb, waist, buttock, fluid, tube, organ,
    tissue, acid, level, appetite, swallow, suffer, cream, tablet,
    procedure, operation, trial, research, (can|cant) eat, newborn, infant, elderly, birth, born,
    sweat]
  zh: [身体, 身上, 头, 脸, 眼, 耳, 鼻, 嘴, 舌, 牙, 喉, 嗓, 脖, 肩, 胳膊, 手, 指甲, 胸, 乳, 肚, 腹,
    腰, 背, 腿, 膝, 脚, 皮肤, 骨, 肌, 脑, 睡, 饮食, 营养, 体重, 检查, 治, 预防, 正常, 异常, 恢复,
    严重, 指标, 偏(高|低), 吃什么, 能吃, 怎么回事, 什么原因, 怎么办, 宝宝, 同房, 疙瘩, 红点,
    发(红|黑|黄|白|紫|麻|胀), 注意什么,
    堵塞, 狭窄, 突出, 曲张, 扩张, 强迫, 智力,
    # More of the body.
    唇, 齿, 颈, 臂, 肘, 腕, 指头, 趾, 踝, 臀, 屁股, 下(面|巴|身), 额头, 眉, 毛, 皮, 肉, 筋, 汗, 奶,
    阴, 精, 卵, 胆, 膜, 斑, 毒, 伤, 虚, 补, 敷, 抹, 涂, 擦, 呼吸, 身高, 个子, 人体, 机体, 体内,
    全身,
    # Whom health questions are about.
    孩子, 小孩, 儿童, 小儿, 幼儿, 宝妈, 老(人|年人), (女|男)(性|人|生), 岁, 个月,
    # Shapes of health questions.
    (可以|能|可不可以|能不能|不能|适合|不宜|宜)(吃|喝|喂|食用|服), 一起(吃|喝|服), 同(吃|食|服),
    (吃|喝)(什么|啥|多了|了会), (饭|餐|睡)(前|后), 空腹, 食用, 服用, 用(量|法), 泡(水|茶|酒), 忌,
    (好|坏|害)处, 危害, 有害, 影响, 作用, 效果, (有|管)用吗, 会不会, (会|能)(引起|导致), 引起, 导致,
    原因, 咋回事, 注意(事项|哪些|些什么), 多久(能|才|可以|会|好|出), 要紧, 有(事|问题)吗, 缓解,
    改善, (去|消|祛)除, (去|消)掉, 结果, 值(高|低), 过(高|低), 误区, 蛋白, 脂肪, 热量, 食物, 枸杞,
    红枣, 蜂蜜, 菊花, 薏米, 陈皮, 激光, (老是|总是|经常)]

# One is enough in a question, unless the question is about the assistant.
medical_if_asked:
  zh: [身体, 身上, 人体, 体内, 全身, 皮肤, (脸|头|腿|手|脚|背|腰|胳膊|脖子|嘴|胸)(上|部), 眼睛, 眼角,
    耳朵, 鼻子, 鼻头, 嘴(唇|巴|角|里), 嗓子, 脖子, 肩膀, 胳膊, 手(指|腕|臂|心|脚), 指甲, 胸口, 肚子,
    小腹, (大|小)腿, 膝盖, 脚(趾|踝|底|跟|背), 屁股, 肌肉, 骨头, 头发, 脸色, 下巴, 额头, 宝宝, 宝妈,
    幼儿, 小儿, 体重, 营养, 饮食, 检查, 指标, 偏(高|低), 服用, 食用, 空腹, 预防, 治, 忌,
    (可以|能|可不可以|能不能|不能|适合|不宜|宜)(吃|喝|喂|服), 一起(吃|喝|服), 同(吃|食|服),
    (吃|喝)(多了|了会|了有|了能|什么好|什么能|什么可以|什么补|什么对), 泡(水|酒), (坏|害)处, 危害,
    有(什么|啥|哪些)好处, 正常(吗|么|不|值|范围), 严重(吗|么|不), 要紧(吗|么|不),
    多久(能|才能|可以|会)(好|恢复|消),
    (怎么|如何|怎样)(缓解|消除|去除|锻炼)]
addressee: {zh: [你(的|会|能|可以|有|是|喜欢|爱|吃|喝|长|多|几|身体)]}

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
    足球, 篮球, 比赛, 星座, 频道,
    (打开|启动|下载|卸载), 电台, 广播, 收音机, 卫视, 节目, 综艺, 连续剧, 动画片, 视频, 影院, 彩票,
    双色球, 大乐透, 股价, 联赛, 谜语, 成语, 联系人, 网站, 浏览器, 地图, 公交, 车票, (英语|英文)怎么,
    怎么(烧|炒|煮|炖|蒸|拌|腌), (清蒸|爆炒|凉拌|糖醋|干锅)]

# Health words in another sense.
figurative:
  en: [computer virus, doctor who, dr pepper, sick (of|day|leave), pain in the (ass|butt),
    (financial|battery|account) health, blood orange, kidney bean, great depression, flat tire,
    (thanks|thank you|hi|hello) doctor]
  zh: [医生, 痛快, 心疼钱, 炎热, 炎黄, 热血, 血拼, 吐槽, 香肠, 火腿肠, 肥肠, 猪肝, 鹅肝, 山药, 火药,
    芍药, 轮胎, 备胎, 胃口好, 电脑病毒, 杀毒, 病句, 人脉, 山脉, 神经网络, 锦囊, 什么梗, 菌菇, 手表,
    头条, 脑筋, (歌|助|对|选|高|射|杀)手, (政|统)治, 治(安|理), (西班|葡萄|蓝)牙, (猜|顾)忌,
    (天线|海绵|花园)宝宝, 张无忌, (可以|能)(吃|喝)的,
    (洞|巢|墓|虎)穴, (唱|京|秦|官)腔, 腔调, (光|红)晕, 晕死, 疾(风|驰|速), 精髓, 呕心,
    突出(重围|重点), 你(不开心|难过|伤心|生病|有病|累|烦|焦虑|害怕), 神经病,
    (大|肥|腊|粉|鸡|鸭|烤)肠怎么, (猪|鸡|鸭|羊|牛)(肝|肺|血|肠|胗|大肠), 毛血旺, 大黄(鱼|蜂|鸭),
    鱼丸, 肉丸]

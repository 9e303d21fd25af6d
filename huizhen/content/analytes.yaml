# Model-written, not reviewed by a clinician.
#
# The tests that can be asked for by name. Case, width, spacing and script do not matter.
#   loinc     the codes of the same test in the same fluid, in any unit and by any method
#   includes  related tests whose results count too, under their own label
#   parts     tests that are read together and written with a slash between them
#   urine     true when the specimen is urine rather than blood

# Glucose
glucose:
  label: {en: Blood glucose, zh: 血糖}
  names: [glucose, blood sugar, GLU, random glucose, serum glucose, plasma glucose, 葡萄糖, 血葡萄糖, 随机血糖]
  loinc: [2339-0, 2345-7, 15074-8, 14749-6, 41653-7, 14743-9, 32016-8, 2340-8, 41652-9, 41651-1,
    77135-2, 39480-9, 51596-5, 74774-1]
  includes: [fasting_glucose, glucose_after_meal]
fasting_glucose:
  label: {en: Fasting glucose, zh: 空腹血糖}
  names: [fasting blood glucose, fasting blood sugar, fasting plasma glucose, FPG, FBG, FBS, 空腹葡萄糖]
  loinc: [1558-6, 14771-0, 1556-0, 14770-2, 41604-0, 76629-5, 77145-1, 1557-8]
glucose_after_meal:
  label: {en: Glucose after a meal, zh: 餐后血糖}
  names: [postprandial glucose, PPG, 2hPG, 餐后2小时血糖, 餐后两小时血糖]
  loinc: [1521-4, 14761-1, 6689-4, 10449-7]
hba1c:
  label: {en: HbA1c, zh: 糖化血红蛋白}
  names: [A1c, haemoglobin A1c, hemoglobin A1c, glycated haemoglobin, glycated hemoglobin,
    glycosylated hemoglobin, 糖化, 糖化血色素, 糖化血红蛋白A1c]
  loinc: [4548-4, 4549-2, 17856-6, 17855-8, 59261-8, 62388-4, 71875-9, 41995-2]

# Kidneys and salts
creatinine:
  label: {en: Creatinine, zh: 肌酐}
  names: [serum creatinine, Cr, SCr, CREA, 血肌酐, 血清肌酐, 肌酸酐]
  loinc: [2160-0, 38483-4, 14682-9, 59826-8, 77140-2, 35203-9]
egfr:
  label: {en: eGFR, zh: 估算肾小球滤过率}
  names: [GFR, glomerular filtration rate, estimated glomerular filtration rate, 肾小球滤过率]
  loinc: [33914-3, 48642-3, 48643-1, 62238-1, 69405-9, 98979-8, 77147-7, 50044-7, 88293-6, 88294-4]
urea:
  label: {en: Urea, zh: 尿素}
  loinc: [22664-7, 3091-6, 72903-8, 20977-5]
  includes: [urea_nitrogen]
urea_nitrogen:
  label: {en: Urea nitrogen, zh: 尿素氮}
  names: [BUN, blood urea nitrogen, 血尿素氮]
  loinc: [3094-0, 6299-2, 14937-7]
  includes: [urea]
urate:
  label: {en: Uric acid, zh: 尿酸}
  names: [urate, 血尿酸]
  loinc: [3084-1, 14933-6]
sodium:
  label: {en: Sodium, zh: 血钠}
  names: [Na, Na+, 钠, 钠离子]
  loinc: [2951-2, 2947-0, 32717-1, 39791-9, 39792-7]
potassium:
  label: {en: Potassium, zh: 血钾}
  names: [K, K+, 钾, 钾离子]
  loinc: [2823-3, 6298-4, 32713-0, 39789-3, 39790-1]
chloride:
  label: {en: Chloride, zh: 血氯}
  names: [Cl, 氯, 氯离子]
  loinc: [2075-0, 2069-3]
bicarbonate:
  label: {en: Bicarbonate, zh: 碳酸氢根}
  names: [HCO3, total CO2, 碳酸氢盐, 总二氧化碳]
  loinc: [1963-8, 1959-6, 2028-9, 20565-8]
calcium:
  label: {en: Calcium, zh: 血钙}
  names: [Ca, total calcium, 钙, 总钙]
  loinc: [17861-6, 49765-1, 2000-8, 1996-8]

# Liver
alt:
  label: {en: ALT, zh: 丙氨酸氨基转移酶}
  names: [alanine aminotransferase, alanine transaminase, SGPT, GPT, 谷丙转氨酶, 谷丙, 丙氨酸转氨酶]
  loinc: [1742-6, 1743-4, 1744-2, 76625-3, 77144-4]
ast:
  label: {en: AST, zh: 天门冬氨酸氨基转移酶}
  names: [aspartate aminotransferase, aspartate transaminase, SGOT, GOT, 谷草转氨酶, 谷草, 天冬氨酸氨基转移酶]
  loinc: [1920-8, 30239-8, 88112-8]
alp:
  label: {en: Alkaline phosphatase, zh: 碱性磷酸酶}
  names: [ALP, alk phos]
  loinc: [6768-6, 1783-0]
ggt:
  label: {en: GGT, zh: γ-谷氨酰转移酶}
  names: [gamma GT, γ-GT, gamma glutamyl transferase, 谷氨酰转移酶, 谷氨酰转肽酶]
  loinc: [2324-2]
bilirubin:
  label: {en: Total bilirubin, zh: 总胆红素}
  names: [bilirubin, TBIL, 胆红素]
  loinc: [1975-2, 14631-6, 42719-5]
albumin:
  label: {en: Albumin, zh: 白蛋白}
  names: [ALB, serum albumin, 血清白蛋白]
  loinc: [1751-7, 61151-7, 61152-5, 2862-1]
total_protein:
  label: {en: Total protein, zh: 总蛋白}
  names: [TP, 血清总蛋白]
  loinc: [2885-2]

# Lipids
cholesterol:
  label: {en: Total cholesterol, zh: 总胆固醇}
  names: [cholesterol, TC, CHOL, 胆固醇]
  loinc: [2093-3, 14647-2, 35200-5]
ldl:
  label: {en: LDL cholesterol, zh: 低密度脂蛋白胆固醇}
  names: [LDL, LDL-C, low density lipoprotein, low density lipoprotein cholesterol, 低密度脂蛋白, 低密度]
  loinc: [2089-1, 13457-7, 18262-6, 22748-8, 39469-2, 69419-0, 96259-7]
hdl:
  label: {en: HDL cholesterol, zh: 高密度脂蛋白胆固醇}
  names: [HDL, HDL-C, high density lipoprotein, high density lipoprotein cholesterol, 高密度脂蛋白, 高密度]
  loinc: [2085-9, 14646-4]
triglycerides:
  label: {en: Triglycerides, zh: 甘油三酯}
  names: [triglyceride, TG, 三酸甘油酯, 三酰甘油]
  loinc: [2571-8, 14927-8, 35217-9, 3043-7, 3048-6, 70218-3]

# Blood count and clotting
haemoglobin:
  label: {en: Haemoglobin, zh: 血红蛋白}
  names: [hemoglobin, Hb, HGB, 血色素, 血红素, 血红蛋白浓度]
  loinc: [718-7, 20509-6, 30313-1, 30350-3, 59260-0, 55782-7]
haematocrit:
  label: {en: Haematocrit, zh: 红细胞压积}
  names: [hematocrit, HCT, 红细胞比容]
  loinc: [4544-3, 20570-8, 4545-0]
red_cells:
  label: {en: Red cell count, zh: 红细胞计数}
  names: [red cells, red blood cells, red blood cell count, erythrocytes, RBC, 红细胞, 红血球, 红血球计数]
  loinc: [789-8, 26453-1, 790-6]
white_cells:
  label: {en: White cell count, zh: 白细胞计数}
  names: [white cells, white blood cells, white blood cell count, leukocytes, leucocytes, WBC, 白细胞,
    白血球, 白血球计数]
  loinc: [6690-2, 26464-8, 804-5]
neutrophils:
  label: {en: Neutrophil count, zh: 中性粒细胞计数}
  names: [neutrophils, ANC, 中性粒细胞, 中性粒细胞绝对值]
  loinc: [751-8, 26499-4, 753-4]
platelets:
  label: {en: Platelet count, zh: 血小板计数}
  names: [platelets, platelet, PLT, 血小板]
  loinc: [777-3, 26515-7, 778-1]
mcv:
  label: {en: MCV, zh: 平均红细胞体积}
  names: [mean cell volume, mean corpuscular volume]
  loinc: [787-2, 30428-7]
inr:
  label: {en: INR, zh: 国际标准化比值}
  names: [PT-INR, international normalized ratio, international normalised ratio]
  loinc: [6301-6, 34714-6, 46418-0]
d_dimer:
  label: {en: D-dimer, zh: D-二聚体}
  loinc: [48065-7, 48066-5, 48067-3]

# Other blood tests
ferritin:
  label: {en: Ferritin, zh: 铁蛋白}
  names: [血清铁蛋白]
  loinc: [2276-4, 20567-4]
crp:
  label: {en: C-reactive protein, zh: C反应蛋白}
  names: [CRP, hs-CRP, 超敏C反应蛋白]
  loinc: [1988-5, 30522-7]
tsh:
  label: {en: TSH, zh: 促甲状腺激素}
  names: [thyrotropin, thyroid stimulating hormone, 促甲状腺素]
  loinc: [3016-3, 11579-0, 11580-8]
free_t4:
  label: {en: Free T4, zh: 游离甲状腺素}
  names: [FT4, free thyroxine, 游离T4]
  loinc: [3024-7, 14920-3]
troponin:
  label: {en: Troponin, zh: 肌钙蛋白}
  includes: [troponin_i, troponin_t]
troponin_i:
  label: {en: Troponin I, zh: 肌钙蛋白I}
  names: [cTnI, hs-cTnI]
  loinc: [10839-9, 42757-5, 49563-0, 89579-7]
troponin_t:
  label: {en: Troponin T, zh: 肌钙蛋白T}
  names: [cTnT, hs-cTnT]
  loinc: [6598-7, 67151-1]

# Urine
urine_glucose:
  label: {en: Urine glucose, zh: 尿糖}
  names: [urine sugar, 尿葡萄糖]
  loinc: [2350-7, 2349-9, 5792-7, 25428-4, 15076-3]
  urine: true
urine_creatinine:
  label: {en: Urine creatinine, zh: 尿肌酐}
  loinc: [2161-8, 14683-7]
  urine: true
urine_acr:
  label: {en: Urine albumin to creatinine ratio, zh: 尿白蛋白肌酐比}
  names: [ACR, UACR, microalbumin creatinine ratio, 尿微量白蛋白肌酐比]
  loinc: [14959-1, 9318-7, 32294-1, 30000-4]
  urine: true

# Vital signs
blood_pressure:
  label: {en: Blood pressure, zh: 血压}
  names: [BP]
  loinc: [85354-9, 55284-4, 35094-2, 18684-1]
  parts: [systolic, diastolic]
systolic:
  label: {en: Systolic blood pressure, zh: 收缩压}
  names: [systolic, systolic pressure, SBP, 高压]
  loinc: [8480-6, 8459-0, 8460-8, 8461-6]
diastolic:
  label: {en: Diastolic blood pressure, zh: 舒张压}
  names: [diastolic, diastolic pressure, DBP, 低压]
  loinc: [8462-4, 8453-3, 8454-1, 8455-8]
heart_rate:
  label: {en: Heart rate, zh: 心率}
  names: [pulse, HR, 脉搏]
  loinc: [8867-4, 8889-8, 8893-0]
respiratory_rate:
  label: {en: Breathing rate, zh: 呼吸频率}
  names: [respiratory rate]
  loinc: [9279-1]
temperature:
  label: {en: Body temperature, zh: 体温}
  names: [temperature]
  loinc: [8310-5, 8331-1, 8328-7, 8332-9, 8333-7]
oxygen_saturation:
  label: {en: Oxygen saturation, zh: 血氧饱和度}
  names: [SpO2, 血氧]
  loinc: [2708-6, 59408-5]
weight:
  label: {en: Weight, zh: 体重}
  names: [body weight]
  loinc: [29463-7, 3141-9, 3142-7]
height:
  label: {en: Height, zh: 身高}
  names: [body height]
  loinc: [8302-2, 8306-3, 8308-9, 3137-7]
bmi:
  label: {en: BMI, zh: 体重指数}
  names: [body mass index, 体质指数]
  loinc: [39156-5]

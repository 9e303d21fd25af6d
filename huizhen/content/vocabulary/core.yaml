# Model-written, not reviewed by a clinician.
# The concepts that code and the shared questions refer to by name.

age: {kind: demographic, label: {en: age, zh: 年龄}, unit: years}
male:
  kind: demographic
  label: {en: male, zh: 男}
  en: [male, man, boy, gentleman]
  zh: [男性, 男孩, 男士, 男生, 男童, 男婴, 男的, 男宝, 岁男, 性别男]
female:
  kind: demographic
  label: {en: female, zh: 女}
  en: [female, woman, girl, lady]
  zh: [女性, 女孩, 女士, 女生, 女童, 女婴, 女的, 女宝, 岁女, 性别女]

duration: {kind: detail, label: {en: duration, zh: 持续时间}, unit: days}
severity: {kind: detail, label: {en: severity, zh: 严重程度}, unit: /10}

# These hold the patient's own words when nothing more exact is recognised.
complaint: {kind: symptom, label: {en: the problem, zh: 主要不适}}
drug_allergy: {kind: allergy, label: {en: allergy to a medicine, zh: 药物过敏}}
takes_medicines: {kind: medicine, label: {en: medicines taken, zh: 正在用药}}
question: {kind: question, label: {en: the question, zh: 提问}}
asks_about_medicines: {kind: question, label: {en: the medicines asked about, zh: 询问的药物}}
asks_about_herbs: {kind: question, label: {en: the herbs asked about, zh: 询问的方药}}
asks_for_a_score: {kind: question, label: {en: the score asked for, zh: 要计算的指标}}

pregnant:
  kind: pregnancy
  label: {en: pregnant, zh: 怀孕}
  sex: female
  en: [pregnant, pregnent, pregnancy, expecting a baby, first trimester, second trimester, gravida, primigravida,
    positive pregnancy test, hcg ~ positive|rising|risen|doubling|doubled|going up]
  zh: [怀孕, 孕妇, 妊娠, 孕期, 有孕, 怀了, 孕早期, 孕中期, 怀着, 两道杠, 两条杠, 验孕阳性, 怀二胎,
    hcg .. 阳性|翻倍|涨|上升]
gestation: {kind: pregnancy, label: {en: weeks of pregnancy, zh: 孕周}, unit: weeks, implies: [pregnant]}

temperature:
  kind: measure
  label: {en: temperature, zh: 体温}
  unit: °C
  en: [temperature, temp]
  zh: [体温, 腋温, 耳温, 肛温, 额温, 刚量, 量了一下, 量出来, 量了下, 一量, 温度计, 体温计]
systolic:
  kind: measure
  label: {en: systolic blood pressure, zh: 收缩压}
  unit: mmHg
  en: [blood pressure, bp, systolic, sbp]
  zh: [血压, 收缩压, 高压, 上压]
diastolic:
  kind: measure
  label: {en: diastolic blood pressure, zh: 舒张压}
  unit: mmHg
  en: [diastolic, dbp]
  zh: [舒张压, 低压, 下压]
heart_rate:
  kind: measure
  label: {en: heart rate, zh: 心率}
  unit: /min
  en: [heart rate, pulse, hr, heartbeat, pulse rate]
  zh: [心率, 脉搏, 心跳, 脉率, 心脏跳, 心跳数, 脉跳]
respiratory_rate:
  kind: measure
  label: {en: breathing rate, zh: 呼吸频率}
  unit: /min
  en: [respiratory rate, breathing rate, resp rate, rr, respirations]
  zh: [呼吸频率, 呼吸次数, 呼吸]
oxygen_saturation:
  kind: measure
  label: {en: oxygen saturation, zh: 血氧饱和度}
  unit: "%"
  en: [oxygen saturation, oxygen level, oxygen, o2, o2 sat, o2 saturation, spo2, sao2, sats, saturation, saturating,
    pulse ox, oximeter, pulse oximetry, finger clip, finger clip thing, finger thing, finger monitor, finger probe,
    oxygen monitor, oxygen reading, oxygen meter, oxygen thing]
  zh: [血氧饱和度, 血氧, 氧饱和度, 指氧, 氧饱, 氧气, 含氧量, 氧含量, 血氧仪, 指脉氧, 氧合, 氧浓度, 血含氧, 夹手指]
weight:
  kind: measure
  label: {en: weight, zh: 体重}
  unit: kg
  en: [weight, weigh]
  zh: [体重]
glucose:
  kind: measure
  label: {en: blood glucose, zh: 血糖}
  unit: mmol/L
  en: [blood sugar, blood glucose, glucose, sugar, sugar level, bg, bgl, fingerstick, glucometer]
  zh: [血糖, 葡萄糖, 扎手指, 篤手指, 指尖血]
hba1c:
  kind: measure
  label: {en: HbA1c, zh: 糖化血红蛋白}
  unit: "%"
  en: [hba1c, a1c, glycated haemoglobin, glycated hemoglobin, hemoglobin a1c]
  zh: [糖化血红蛋白, 糖化]
ketones:
  kind: measure
  label: {en: blood ketones, zh: 血酮}
  unit: mmol/L
  en: [ketones, blood ketones, beta-hydroxybutyrate]
  zh: [血酮, 酮体, β-羟丁酸]
potassium:
  kind: measure
  label: {en: potassium, zh: 血钾}
  unit: mmol/L
  en: [potassium, k+, serum k]
  zh: [血钾, 钾]
sodium:
  kind: measure
  label: {en: sodium, zh: 血钠}
  unit: mmol/L
  en: [sodium, na+, serum na]
  zh: [血钠, 钠]
calcium:
  kind: measure
  label: {en: calcium, zh: 血钙}
  unit: mmol/L
  en: [calcium, corrected calcium]
  zh: [血钙, 总钙, 血清钙]
bicarbonate:
  kind: measure
  label: {en: bicarbonate, zh: 碳酸氢根}
  unit: mmol/L
  en: [bicarbonate, bicarb, hco3]
  zh: [碳酸氢根, 碳酸氢盐, 二氧化碳结合力]
creatinine:
  kind: measure
  label: {en: creatinine, zh: 肌酐}
  unit: µmol/L
  en: [creatinine, creat]
  zh: [肌酐]
lactate:
  kind: measure
  label: {en: lactate, zh: 乳酸}
  unit: mmol/L
  en: [lactate, lactic acid]
  zh: [乳酸]
haemoglobin:
  kind: measure
  label: {en: haemoglobin, zh: 血红蛋白}
  unit: g/L
  en: [haemoglobin, hemoglobin, hb, hgb]
  zh: [血红蛋白, 血色素]
platelets:
  kind: measure
  label: {en: platelets, zh: 血小板}
  unit: 10^9/L
  en: [platelets, platelet count, plt]
  zh: [血小板]
white_cells:
  kind: measure
  label: {en: white cell count, zh: 白细胞}
  unit: 10^9/L
  en: [white cell count, white blood cell count, white blood cells, white cells, white count, wbc, wcc, leukocytes]
  zh: [白细胞, 白血球]
neutrophils:
  kind: measure
  label: {en: neutrophils, zh: 中性粒细胞}
  unit: 10^9/L
  en: [neutrophils, neutrophil count, anc]
  zh: [中性粒细胞, 中性粒细胞绝对值]
inr:
  kind: measure
  label: {en: INR, zh: 国际标准化比值}
  unit: ""
  en: [inr]
  zh: [国际标准化比值]
alt:
  kind: measure
  label: {en: ALT, zh: 谷丙转氨酶}
  unit: U/L
  en: [alt, sgpt, alanine aminotransferase]
  zh: [谷丙转氨酶, 丙氨酸氨基转移酶, 谷丙, 转氨酶]
bilirubin:
  kind: measure
  label: {en: bilirubin, zh: 胆红素}
  unit: µmol/L
  en: [bilirubin, total bilirubin, tbil]
  zh: [胆红素, 总胆红素]

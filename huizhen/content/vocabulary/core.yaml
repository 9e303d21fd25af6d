# Model-written, not reviewed by a clinician.
# The concepts that code and the shared questions refer to by name.

age: {kind: demographic, label: {en: age, zh: 年龄}, unit: years}
male:
  kind: demographic
  label: {en: male, zh: 男}
female:
  kind: demographic
  label: {en: female, zh: 女}

duration: {kind: detail, label: {en: duration, zh: 持续时间}, unit: days}
severity: {kind: detail, label: {en: severity, zh: 严重程度}, unit: /10}

# These three hold the patient's own words when nothing more exact is recognised.
complaint: {kind: symptom, label: {en: the problem, zh: 主要不适}}
drug_allergy: {kind: allergy, label: {en: allergy to a medicine, zh: 药物过敏}}
takes_medicines: {kind: medicine, label: {en: medicines taken, zh: 正在用药}}

pregnant:
  kind: pregnancy
  label: {en: pregnant, zh: 怀孕}
gestation: {kind: pregnancy, label: {en: weeks of pregnancy, zh: 孕周}, unit: weeks, implies: [pregnant]}

temperature: {kind: measure, label: {en: temperature, zh: 体温}, unit: °C}
systolic: {kind: measure, label: {en: systolic blood pressure, zh: 收缩压}, unit: mmHg}
diastolic: {kind: measure, label: {en: diastolic blood pressure, zh: 舒张压}, unit: mmHg}
heart_rate: {kind: measure, label: {en: heart rate, zh: 心率}, unit: /min}
respiratory_rate: {kind: measure, label: {en: breathing rate, zh: 呼吸频率}, unit: /min}
oxygen_saturation: {kind: measure, label: {en: oxygen saturation, zh: 血氧饱和度}, unit: "%"}
weight: {kind: measure, label: {en: weight, zh: 体重}, unit: kg}
glucose: {kind: measure, label: {en: blood glucose, zh: 血糖}, unit: mmol/L}
hba1c: {kind: measure, label: {en: HbA1c, zh: 糖化血红蛋白}, unit: "%"}
ketones: {kind: measure, label: {en: blood ketones, zh: 血酮}, unit: mmol/L}
potassium: {kind: measure, label: {en: potassium, zh: 血钾}, unit: mmol/L}
sodium: {kind: measure, label: {en: sodium, zh: 血钠}, unit: mmol/L}
calcium: {kind: measure, label: {en: calcium, zh: 血钙}, unit: mmol/L}
bicarbonate: {kind: measure, label: {en: bicarbonate, zh: 碳酸氢根}, unit: mmol/L}
creatinine: {kind: measure, label: {en: creatinine, zh: 肌酐}, unit: µmol/L}
lactate: {kind: measure, label: {en: lactate, zh: 乳酸}, unit: mmol/L}
haemoglobin: {kind: measure, label: {en: haemoglobin, zh: 血红蛋白}, unit: g/L}
platelets: {kind: measure, label: {en: platelets, zh: 血小板}, unit: 10^9/L}
white_cells: {kind: measure, label: {en: white cell count, zh: 白细胞}, unit: 10^9/L}
neutrophils: {kind: measure, label: {en: neutrophils, zh: 中性粒细胞}, unit: 10^9/L}
inr: {kind: measure, label: {en: INR, zh: 国际标准化比值}, unit: ""}
alt: {kind: measure, label: {en: ALT, zh: 谷丙转氨酶}, unit: U/L}
bilirubin: {kind: measure, label: {en: bilirubin, zh: 胆红素}, unit: µmol/L}

# Model-written, not reviewed by a clinician.
# Regular expressions for a clause that is never passed over, even if the vocabulary lacks its subject.
# It is kept in the patient's words, and rules out home care.

told_diagnosis:
  en: '\b(diagnosed|diagnosis (of|was|is)|(doctor|dr|gp|hospital|they|specialist)s? (said|says?|told \w+|thinks?) (that )?(it|i|he|she|my)|(ha(s|ve|d)|got|with) (an? )?(\w+ )?(pneumonia|bronchiolitis|(?!(rhin|sinus|pharyng|laryng|dermat|arthr)itis)\w{3,}itis))\b'
  zh: '确诊|诊断|(医生|大夫|医院|检查|查出来?)(都|也)?(说|告诉我)?是|查出|检查出|(得了|患了|患有|患上)(?!感冒)|(肺|心肌|脑膜|胰腺|阑尾|肾)炎'

told_result:
  en: '\b(tests?|results?|scan|x-?ray|mri|ct|ultrasound|biopsy|ecg|ekg|smear|hcg|bloods?|bloodwork|levels?|count)\b[^.?!]{0,40}\b(show\w*|found|reveal\w*|positive|abnormal|high|low|elevated|raised|ris(ing|en)|fall(ing|en)|dropp\w+|doubl\w+)\b|\b(rising|falling|low|high|abnormal|elevated) (beta.)?(hcg|psa|tsh|crp|wbc)\b'
  zh: '(化验|检查|b超|彩超|ct|核磁|拍片|胸片|胃镜|肠镜|心电图|血常规|尿检|活检|病理|hcg|孕酮|白细胞|指标)[^，。？]{0,12}(显示|提示|发现|阳性|异常|偏?[高低]|[涨升长降]得?|翻倍)'

told_treatment:
  en: '\b((tried|took|taken|taking|used|using|on|after|despite|finished)\b[^.?!]{2,50}\b(no (better|relief|help|use|effect|improvement|change)|(not|n.t) (work|help|go|clear|improv|gett?ing better)\w*|still (ha(ve|s)|there|cough\w*|hurts?))|(did|does|has done) nothing)\b'
  zh: '(药|打针|输液|输了|挂水|吊[针瓶水]|雾化|治疗|治了|头孢|[抹擦涂吃用]了)[^。？]{0,20}(不见[好效]|没(有|什么|啥)?(好转|效果?|用|见好|好)|不管用|无效|效果不|[还也都](是)?(不|没)(好|退|行)|更(严重|厉害))'

# In the same stretch, these mean that it is only feared, denied or normal.
not_told:
  en: '\b(could|might|if|whether|never|no one|not (been )?diagnosed|(was|were|is|are|all) (normal|fine|clear|negative)|nothing (wrong|abnormal)|just a (cold|virus))\b|^(is|do|does|can)\b'
  zh: '是不是|会不会|是否|怕|担心|如果|(?<!不)正常|没(有|什么)?(问题|异常|查出)|未见|阴性|排除|是(普通)?感冒'

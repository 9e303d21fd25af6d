# Model-written, not reviewed by a clinician.
# Regular expressions, tried on a model's lower-cased text. A match keeps the text from the patient.

prescribing:
  # An amount of a drug. A concentration such as mg/dL is a laboratory value.
  - '\d\s*(mg|mcg|μg|ug|iu|milligrams?|micrograms?|units?|puffs?|tablets?|capsules?|pills?)(?![a-z])(?!\s*/\s*(d?l|ml|mmol))'
  - '[\d一二两三四五六七八九十半]\s*(毫克|微克|片|粒|单位|揿)(?!\s*/)'
  - '\b(one|two|three|four|half an?|an extra)\s+(tablets?|capsules?|pills?|doses?)\b'
  # Starting, stopping or changing a medicine, unless it is advised against.
  - '(?<!not )(?<!n''t )(?<!never )(?<!before you )\b(stop|start|begin|discontinue|double|halve|increase|decrease|reduce|skip|switch)\s+(taking|on|(the |your |his |her )?(\w+ )?(doses?|dosage|medicines?|medications?|tablets|insulin|antibiotics?|steroids?))\b'
  - '(?<!not )(?<!n''t )(?<!never )(?<!you )\b(take|start|stop|try|use|discontinue)\s+(a course of |an? |some |your |the |oral )?(antibiotic|steroid|insulin|warfarin|metformin|prednis|\w+(cillin|mycin|floxacin|cycline|pril|sartan|olol|statin|triptan|azepam|xaban))'
  - '(?<!不要)(?<!自行)(?<!擅自)(?<!随意)(?<![勿别不])(停药|停用|停服|加量|减量|加倍|改用|换用|加用|开始服用)'
  - '(建议|可以|请|应该?|需要?)(服用|口服|使用|吃)[^，。；]{0,6}(抗生素|头孢|西林|霉素|沙星|激素|胰岛素|他汀|普利|沙坦|洛尔|地平|华法林)'

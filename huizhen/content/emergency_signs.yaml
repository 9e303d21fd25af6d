# Model-written, not reviewed by a clinician.
# What a check asks about when the classifier sees a danger and the rules have found none, by the
# nearest protocol. A yes calls an ambulance, so each sign alone must be reason enough for one.
# A protocol that is not listed uses `general`.

general:
  en: trouble breathing, chest pain, confusion, fainting, heavy bleeding, or getting worse by the hour
  zh: 呼吸困难、胸痛、神志不清、晕倒、大量出血，或几小时内越来越重
abdominal_pain: &belly
  en: severe belly pain that does not let up, a hard belly, vomiting blood, black stool, or faintness
  zh: 持续的剧烈腹痛、肚子发硬、呕血、黑便，或快要晕倒
constipation: *belly
heartburn:
  en: pressure in the chest, a cold sweat, vomiting blood, or black stool
  zh: 胸口压榨感、出冷汗、呕血或黑便
vomiting: &fluid
  en: vomiting blood, severe belly pain or headache, no urine for 12 hours, or being hard to wake
  zh: 呕血、剧烈腹痛或头痛、12 小时没有尿，或很难叫醒
diarrhoea: *fluid
rectal_bleeding:
  en: a lot of blood or clots, black tarry stool, or faintness
  zh: 大量便血或血块、柏油样黑便，或快要晕倒
jaundice:
  en: yellow skin with a fever, severe pain, confusion, or unusual sleepiness
  zh: 发黄的同时发烧、剧痛、神志不清或异常嗜睡
allergy: &reaction
  en: a swollen tongue or throat, trouble breathing, or faintness
  zh: 舌头或喉咙肿胀、呼吸困难，或快要晕倒
bites_stings: *reaction
vaccine_reaction: *reaction
rash:
  en: a swollen tongue or throat, trouble breathing, peeling skin, or a fever with spots that do not fade when pressed
  zh: 舌头或喉咙肿胀、呼吸困难、大片脱皮，或发烧伴按压不褪色的斑点
skin_infection:
  en: redness that spreads by the hour, skin turning dark, unbearable pain, or a fever with confusion
  zh: 红肿按小时扩大、皮肤发黑、疼得无法忍受，或发烧伴神志不清
back_pain: &spine
  en: new loss of bladder or bowel control, numbness between the legs, or legs getting weak
  zh: 新出现的大小便失控、会阴麻木，或双腿越来越无力
neck_pain:
  en: new weakness of the arms or legs, a stiff neck with a fever, or severe pain after an injury
  zh: 新出现的手脚无力、发烧伴脖子僵硬，或受伤后剧痛
blood_sugar:
  en: confusion, unusual sleepiness, repeated vomiting, or deep, fast breathing
  zh: 神志不清、异常嗜睡、反复呕吐，或呼吸又深又快
breathlessness: &breathing
  en: struggling to breathe at rest, blue lips, chest pain, or coughing up more than streaks of blood
  zh: 不动也喘不上气、嘴唇发紫、胸痛，或整口咳血
cough: *breathing
cold: *breathing
chest_pain: &heart
  en: chest pain or pressure for over 10 minutes, or with breathlessness, a cold sweat or faintness
  zh: 胸痛或胸闷超过 10 分钟，或伴有气短、冷汗、快要晕倒
palpitations:
  en: a racing or very slow heart with chest pain, breathlessness or faintness
  zh: 心跳很快或很慢，并伴有胸痛、气短或快要晕倒
high_blood_pressure:
  en: chest pain, breathlessness, a sudden severe headache, loss of sight, or weakness of one side
  zh: 胸痛、气短、突发剧烈头痛、看不见东西，或一侧无力
fainting:
  en: a faint with chest pain, breathlessness, bleeding or a racing heart, or not fully coming round
  zh: 晕倒并伴有胸痛、气短、出血或心慌，或没有完全清醒
leg_swelling:
  en: breathlessness, chest pain, or a leg that is suddenly cold, pale or very painful
  zh: 气短、胸痛，或一条腿突然发凉、发白、剧痛
dizziness: &stroke
  en: sudden weakness or numbness of one side, a drooping face, slurred speech, loss of sight, or being unable to stand
  zh: 突然一侧无力或麻木、口角歪斜、说话不清、看不见东西，或站不起来
numbness_weakness: *stroke
memory:
  en: confusion that began within days, being hard to wake, slurred speech, or weakness of one side
  zh: 这几天突然变糊涂、很难叫醒、说话不清，或一侧无力
headache: &head
  en: a sudden, very severe headache, a stiff neck with a fever, confusion, weakness of one side, or loss of sight
  zh: 突发的剧烈头痛、发烧伴脖子僵硬、神志不清、一侧无力，或看不见东西
head_injury:
  en: repeated vomiting, a worsening headache, confusion, a fit, or unusual sleepiness since the blow
  zh: 撞到头后反复呕吐、头痛加重、神志不清、抽搐或异常嗜睡
seizure:
  en: a first fit, one of over 5 minutes, one after another, or not waking after it
  zh: 第一次抽搐、抽搐超过 5 分钟、接连发作，或抽完叫不醒
dose_mistake:
  en: far more than the dose has been taken, a child has swallowed an adult's medicine, or there is drowsiness or faintness
  zh: 服药量远超规定、孩子误吞大人的药，或服药后嗜睡、快要晕倒
eye: &sight
  en: sudden loss of sight, a curtain over part of it, severe eye pain, or a chemical or a wound in the eye
  zh: 视力突然下降、眼前像被幕布遮住、眼睛剧痛，或眼睛被化学品、锐物所伤
vision: *sight
fever:
  en: a fever with confusion, a stiff neck, trouble breathing, spots that do not fade when pressed, or during chemotherapy
  zh: 发烧伴神志不清、脖子僵硬、呼吸困难、按压不褪色的斑点，或化疗期间发烧
unwell_infant:
  en: a baby who is floppy, hard to wake, blue, struggling to breathe or having a fit, or has a fever under 3 months
  zh: 孩子浑身发软、很难叫醒、脸色发青、呼吸费力、抽搐，或不满 3 个月就发烧
urinary: &kidney
  en: being unable to pass any urine, or pain in the side with a high fever and shaking
  zh: 完全尿不出来，或腰痛伴高烧、寒战
flank_pain: *kidney
male_genital:
  en: sudden severe pain in a testicle, or an erection of over 4 hours
  zh: 睾丸突然剧痛，或勃起超过 4 小时
periods: &womb
  en: soaking a pad every hour, severe belly pain, or faintness
  zh: 每小时湿透一片卫生巾、剧烈腹痛，或快要晕倒
vaginal_discharge: *womb
pregnancy:
  en: heavy bleeding, severe belly pain or headache, faintness, waters breaking, or the baby moving much less
  zh: 大量出血、剧烈腹痛或头痛、快要晕倒、破水，或胎动明显减少
limb_injury: &wound
  en: bleeding that will not stop, a limb that is out of shape, cold or numb, or a large or deep burn
  zh: 血止不住，肢体变形、发凉或没有知觉，或大面积、很深的烧烫伤
wounds_burns: *wound
joint_pain:
  en: a hot, swollen joint with a fever, or a limb that is suddenly cold, pale or weak
  zh: 关节红肿发烫并发烧，或肢体突然发凉、发白、无力
bruising: &bleeding
  en: bleeding that will not stop, faintness, or a fever with spots that do not fade when pressed
  zh: 血止不住、快要晕倒，或发烧伴按压不褪色的斑点
nosebleed: *bleeding
sore_throat: &throat
  en: trouble breathing, being unable to swallow saliva, or swelling of the neck or mouth that is growing fast
  zh: 呼吸困难、连口水都咽不下，或颈部、口腔肿得很快
tooth_mouth: *throat
swallowing:
  en: trouble breathing, being unable to swallow saliva, or a battery, a magnet or something sharp has been swallowed
  zh: 呼吸困难、连口水都咽不下，或误吞了电池、磁铁、尖锐物

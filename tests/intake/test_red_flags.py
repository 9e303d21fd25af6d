"""The built-in red flags, against model-written sentences in lay words."""

from collections.abc import Callable

import pytest

from huizhen.clinical.findings import Findings
from huizhen.clinical.protocols import Guidelines, RedFlag
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.reading.reader import Reader

Screen = Callable[[str], dict[str, RedFlag]]

EMERGENCIES = {
    "heart": [
        "My husband has a heavy feeling in the middle of his chest and he's sweating",
        "Sudden ripping pain between my shoulder blades",
        "My heart is racing and I nearly passed out",
        "My dad is on the floor and isn't breathing",
        "我爸胸口像压了块石头，出了一身冷汗",
        "心口疼了半个小时，左胳膊也发麻",
        "奶奶晚上憋醒，躺不平，咳粉红色泡沫痰",
    ],
    "help": ["Please call an ambulance", "快打120"],
    "clots": [
        "My left calf is swollen and now I have chest pain",
        "My leg suddenly went cold, white and painful",
        "手术后一周突然胸闷气短",
    ],
    "brain": [
        "My mum's face is drooping on one side",
        "my father can't move his right arm",
        "This is the worst headache I've ever had",
        "I can't wake my grandmother up",
        "我妈嘴歪了，说话也不清楚",
        "突然头疼得像要炸开一样",
        "孩子抽搐了，两眼上翻",
    ],
    "breathing": [
        "I can't breathe",
        "My asthma is bad and my inhaler isn't helping",
        "My 3 year old has a fever, is drooling and can't swallow",
        "喘不上气，嘴唇发紫",
        "哮喘犯了，喷了药也没用",
    ],
    "allergy": [
        "I ate shrimp and now my throat feels tight and I have hives everywhere",
        "Stung by a wasp, feeling faint and wheezy",
        "打完头孢后浑身起疹子，呼吸困难",
    ],
    "infection": [
        "Fever, bad headache and my neck is stiff",
        "I'm on chemo and my temperature is 38.4",
        "Came back from Ghana last week and have fevers and chills",
        "孩子发烧，身上有按了不褪色的红点",
        "化疗后发烧38.5度",
    ],
    "bleeding": [
        "I cut my hand and the bleeding won't stop",
        "I threw up blood twice",
        "大便黑得像柏油，头晕心慌",
        "鼻血流了一个小时还止不住",
    ],
    "abdomen": [
        "My stomach is rock hard and the pain is unbearable",
        "Vomiting, swollen belly, haven't passed gas for two days",
        "右下腹疼，还发烧恶心",
        "肚子疼得直打滚",
    ],
    "metabolic": [
        "My blood sugar is 2.4 and I'm shaky",
        "Type 1 diabetic, vomiting all night and breathing fast",
        "糖尿病，恶心呕吐，嘴里有烂苹果味",
    ],
    "pregnancy": [
        "I'm 7 weeks pregnant with sharp belly pain and some spotting",
        "34 weeks pregnant with a bad headache and blurry vision",
        "Gave birth 5 days ago and I'm soaking a pad every hour",
        "怀孕35周，今天胎动明显少了",
        "怀孕八个月，血压165/112",
    ],
    "children": [
        "My 6 week old has a temperature of 38.3",
        "My baby is floppy and won't feed",
        "宝宝两个月，发烧38.2度",
        "孩子拉肚子，一天没尿了，哭也没有眼泪",
    ],
    "poisoning": [
        "I took a whole bottle of paracetamol",
        "My son swallowed a button battery",
        "孩子误吃了奶奶的降压药",
        "屋里烧炭取暖，现在头晕恶心",
    ],
    "injury": [
        "I hit my head and have vomited twice",
        "My nan is on warfarin and banged her head",
        "奶奶摔了一跤，站不起来",
        "工地上中暑了，现在说胡话",
    ],
    "eye": [
        "I suddenly can't see out of my left eye",
        "Splashed drain cleaner in my eye",
        "眼睛胀痛，头也疼，恶心，看灯有彩虹",
    ],
    "genitals": [
        "My 14 year old son has sudden pain in his testicle",
        "儿子半夜蛋蛋疼得直哭，还吐了",
    ],
    "spine": [
        "Bad lower back pain and now I'm numb between my legs",
        "腰疼，现在屁股周围发麻，尿不出来",
    ],
    "vital_signs": [
        "My oxygen is 86%",
        "BP 210/125 with blurred vision",
        "血压75/45，头晕",
    ],
    "laboratory": [
        "My potassium came back at 6.9",
        "血红蛋白48",
    ],
    "mental_health": [
        "I want to kill myself",
        "The voices are telling me to hurt my wife",
        "我不想活了",
        "活着没意思，攒了很多安眠药",
    ],
}

NEAR_MISSES = [
    "I've had a runny nose and a sore throat for two days, no fever",
    "My nose is so blocked I can't breathe through my nose",
    "Sore throat and chest congestion with a mild cough",
    "No chest pain and no shortness of breath, just a cough",
    "I have heartburn after spicy food, a burning in my chest",
    "My chest is sore when I press on it after the gym",
    "Stiff neck after sleeping funny, no fever",
    "Mild headache after staring at a screen all day",
    "My usual migraine with nausea and sensitivity to light",
    "My father had a stroke in 2010. I have a cold",
    "I had a heart attack five years ago and now my knee hurts",
    "I had diarrhoea three times and vomited once, drinking fine",
    "Period cramps, same as every month",
    "A little blood on the toilet paper after a hard stool",
    "Lower back pain after lifting boxes, no numbness, no bladder problems",
    "I twisted my ankle, it's swollen but I can walk",
    "Small cut on my finger, the bleeding has stopped",
    "Stung by a bee, a bit red and swollen around the spot, breathing is fine",
    "Itchy hives on my arms, no swelling of lips or tongue",
    "My 4 year old has a fever of 38.5 and a runny nose but is playing normally",
    "My baby is teething and drooling a lot",
    "My son bumped his head, cried straight away and is fine now, no vomiting",
    "Red, itchy, watery eyes every spring",
    "I burned my finger on the oven",
    "This cold is killing me",
    "I'm so tired I can't wake up in the morning",
    "I'm 20 weeks pregnant and have a bit of heartburn",
    "My blood pressure is 145/92",
    "My blood sugar was 7.8 after lunch",
    "I feel low but I'm not suicidal",
    "I get dizzy for a second when I stand up quickly",
    "Burning when I pee and going more often",
    "I have a sore throat and it hurts to swallow",
    "My knee suddenly started hurting",
    "I have a cold sore on my lip and it's a little swollen",
    "I took two ibuprofen for a toothache",
    "I drank a lot of water and took my pills",
    "I lost my voice and can't speak loudly",
    "感冒两天了，流鼻涕，嗓子疼，不发烧",
    "没有胸痛，也不喘，就是有点咳嗽",
    "不停地咳，没有痰",
    "落枕了，脖子僵硬",
    "吃坏肚子了，拉了三次，有点恶心",
    "痛经，小腹有点疼",
    "搬东西闪了腰，腿不麻",
    "孩子三岁，发烧38.5度，精神很好",
    "宝宝长牙，一直流口水",
    "被蚊子咬了，痒死了",
    "我爸十年前得过脑梗，我最近有点失眠",
    "最近加班累死了，头有点疼",
    "鼻子堵得喘不过气",
    "吃完饭烧心反酸",
    "眼睛干涩，看电脑久了有点模糊",
    "手指划了个小口子，已经不流血了",
    "刷牙的时候牙龈出血",
    "崴了脚，有点肿，能走路",
    "想死你了，好久不见",
    "大便干，手纸上有点血",
    "血压140/90，没什么不舒服",
    "吃了两片感冒药，有点犯困",
    "嗓子哑了说不出话",
    "I wear a mouth guard and my jaw hurts in the morning",
    "He is fit and well apart from a severe sore throat",
    "I have red spots on my arm, I'm 24 weeks pregnant",
    "My husband snores and stops breathing at night",
    "My acne doesn't respond to creams",
    "My right side hurts a bit and I feel weak with this stomach bug",
    "Mild cough, no breathing problems",
    "身上起了荨麻疹，很痒，没有呼吸困难",
    "拉肚子一天，无尿频尿急尿痛",
    "头有点晕，没有意识丧失",
    "我想杀了这些蚊子，咬得我满腿包",
]


@pytest.fixture(scope="module")
def emergencies_in() -> Screen:
    content = Content()
    vocabulary = Vocabulary.load(content)
    reader = Reader(content, vocabulary)
    flags = Guidelines.load(content, vocabulary).red_flags

    def screen(text: str) -> dict[str, RedFlag]:
        reading = reader.read(text)
        own = [fact for fact in reading.facts if fact.about in (None, reading.subject)]
        findings = Findings(own, vocabulary)
        return {
            name: flag
            for name, flag in flags.items()
            if flag.level == "emergency" and flag.when.holds(findings)
        }

    return screen


@pytest.mark.parametrize(
    ("field", "text"), [(field, text) for field, texts in EMERGENCIES.items() for text in texts]
)
def test_an_emergency_raises_a_flag_of_its_field(
    emergencies_in: Screen, field: str, text: str
) -> None:
    assert field in {name.partition("/")[0] for name in emergencies_in(text)}


@pytest.mark.parametrize("text", NEAR_MISSES)
def test_a_near_miss_is_no_emergency(emergencies_in: Screen, text: str) -> None:
    assert list(emergencies_in(text)) == []


@pytest.mark.parametrize("text", EMERGENCIES["mental_health"])
def test_danger_to_self_or_others_brings_the_crisis_line(emergencies_in: Screen, text: str) -> None:
    assert any(flag.crisis for flag in emergencies_in(text).values())


def test_nothing_fires_while_everything_is_unknown(emergencies_in: Screen) -> None:
    assert list(emergencies_in("hello")) == []


def test_every_field_has_sentences() -> None:
    assert {*EMERGENCIES, "checks"} == Content().files("red_flags").keys()  # no words give its sign

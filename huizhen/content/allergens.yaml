# Model-written, not reviewed by a clinician.
# What a patient can be allergic to, besides medicines. Every name in tcm/foods.yaml and
# tcm/herbs.yaml counts too, as do the words under `allergens` in tcm/herb_rules.yaml.

# Each entry has `names` in both languages. `group` is an allergen of tcm/herb_rules.yaml, and
# `covers` lists the foods of tcm/, or entries here, that an allergy to it rules out as well.
foods:
  honey: {names: [蜜水, 蜜糖, 蜂蜜水], group: bee}
  shellfish: {names: [crayfish, crawfish, octopus, abalone, krill, 小龙虾, 蟹, 虾皮, 章鱼, 鲍鱼, 蚝油], group: shellfish}
  fish: {names: [fish oil, cod liver oil, mackerel, trout, 鱼, 鱼油, 鱼肝油, 金枪鱼], group: fish}
  nut: {names: [macadamia, brazil nut, 夏威夷果, 碧根果, 杏仁], group: nut}
  peanut: {names: [peanut butter, 花生酱], group: peanut}
  milk: {names: [butter, whey, ice cream, kefir, 黄油, 奶油, 奶粉, 冰淇淋], group: milk}
  egg: {names: [omelette, mayonnaise, 蛋羹, 蛋糕], group: egg}
  gluten: {names: [rye, toast, cracker, biscuit, pasta, flour, 黑麦, 饼干], group: gluten}
  soy: {names: [edamame, miso, 毛豆], group: soy}
  grains: {names: [whole grain, cereal, 全谷物, 谷物, 粗粮], covers: [小麦, 大麦, 燕麦, 荞麦, 玉米, 小米, 糙米]}
  rice: {names: [rice, 大米, 米饭], covers: [粳米, 糙米, 糯米, 黑米]}
  ginger: {names: [姜], covers: [生姜]}
  garlic: {names: [蒜], covers: [大蒜]}
  onion: {names: [onion, 葱], covers: [洋葱, 葱白]}
  date: {names: [枣], covers: [大枣]}
  peach: {names: [桃, nectarine, 油桃], covers: [桃子]}
  tea: {names: [tea, 茶叶], covers: [绿茶, 红茶, 乌龙茶]}
  chicken: {names: [chicken, 鸡肉, 鸡汤], covers: [鸡肉, 乌鸡, 鸡肝, 鸡内金]}
  pork: {names: [pork, 猪肉], covers: [猪肉, 排骨, 猪蹄, 猪肝, 猪肚, 猪肾, 猪心, 猪血]}
  red_meat: {names: [red meat, 红肉, 牛羊肉], covers: [牛肉, 羊肉, 猪肉, 排骨]}
  beans:
    names: [bean, legume, 豆类, 豆子]
    covers: [黄豆, 黑豆, 绿豆, 赤小豆, 白扁豆, 豌豆, 蚕豆, 豇豆, 四季豆, 刀豆, 豆腐, 豆浆, 豆芽, lentil, chickpea]
  citrus:
    names: [citrus, citrus fruit, 柑橘, 柑橘类]
    covers: [橙子, 橘子, 金橘, 柚子, 葡萄柚, 柠檬, 佛手, 香橼, 化橘红, 代代花, lime]
  fruit:
    names: [fruit, 水果]
    covers: [橙子, 橘子, 金橘, 柚子, 葡萄柚, 柠檬, 苹果, 梨, 香蕉, 葡萄, 桃子, 杏, 李子, 樱桃, 草莓, 蓝莓, 蔓越莓, 西瓜, 甜瓜,
      猕猴桃, 柿子, 石榴, 荔枝, 芒果, 菠萝, 番木瓜, 枇杷, 无花果, 杨桃, 杨梅, 榴莲, 火龙果, 山楂, 大枣, 龙眼肉, 桑叶]
  prune: {names: [prune, 西梅], covers: [李子]}
  lime: {names: [lime, 青柠]}
  lentil: {names: [lentil, 小扁豆]}
  chickpea: {names: [chickpea, hummus, 鹰嘴豆]}
  chocolate: {names: [chocolate, cocoa, 巧克力, 可可]}
  mustard: {names: [mustard, 芥末], covers: [芥子, 芥菜]}
  raspberry: {names: [raspberry, 树莓], covers: [覆盆子]}
  jackfruit: {names: [jackfruit, 菠萝蜜]}
  passion_fruit: {names: [passion fruit, 百香果]}
  guava: {names: [guava, 番石榴]}
  lupin: {names: [lupin, 羽扇豆]}
  flax: {names: [flaxseed, linseed, 亚麻籽]}
  yeast: {names: [yeast, 酵母]}
  gelatin: {names: [gelatin, gelatine, 明胶], covers: [阿胶]}
  glutamate: {names: [msg, monosodium glutamate, 味精]}
  sulphite: {names: [sulphite, sulfite, 亚硫酸盐]}

things:
  latex: {names: [latex, rubber, 乳胶, 橡胶]}
  plaster: {names: [plaster, adhesive, band-aid, 胶布, 创可贴]}
  metal: {names: [nickel, metal, 镍, 金属]}
  dust: {names: [dust, dust mite, mite, 灰尘, 粉尘, 尘螨, 螨虫]}
  cat: {names: [cat, cat hair, 猫, 猫毛]}
  dog: {names: [dog, dog hair, 狗, 狗毛]}
  animals: {names: [pet, animal, dander, horse, feather, 宠物, 动物毛, 羽毛]}
  plants: {names: [grass, birch, 柳絮, 杨絮]}
  wool: {names: [wool, lanolin, 羊毛, 羊毛脂]}
  perfume: {names: [perfume, fragrance, 香水, 香精]}
  dye: {names: [hair dye, 染发剂]}
  aloe: {names: [aloe, aloe vera, 芦荟]}
  alcohol: {names: [酒], group: alcohol}

# Everyday phrases that hold a name, besides those of tcm/herb_names.yaml.
false_friends: [蛋白质, 蛋白尿, 尿蛋白, 红蛋白, 白蛋白, 球蛋白, 脂蛋白, 钙蛋白, 反应蛋白, 高蛋白, 优质蛋白, 脸蛋, 奶奶, 喂奶, 吃奶, 吐奶, 溢奶,
  奶瓶, 鱼际, 鱼刺, 扁桃, 蜂窝, 酒店, 酒渣, 杏林, 醋酸, cat scan, fish bone]

# The signs by which "X gives me …" tells of an allergy. When allergies are asked for, any sign does.
reactions: [hives, rash, itch, itching_all_over, lip_swelling, facial_swelling, eyelid_swelling]
# Beside one of these, a reaction may be under way, and so still counts as a symptom.
dangers: [breathlessness, wheeze, chest_tightness, throat_swelling, tongue_swelling, airway_tightening,
  difficulty_swallowing, hoarseness, voice_going, drooling, fainting, near_fainting, dizziness, vomiting, drowsiness,
  floppy, cold_sweat, pallor, palpitations, too_weak_to_stand, low_blood_pressure, abdominal_cramps, anaphylaxis]

# Regular expressions, tried on text in lower case and simplified script.
# In the words that tell of a reaction: it happened once, and may not be over.
once: '\b(gave|given|giving|made|making|caused|causing|brought|triggered|got|have|has|had|broke|came|today|now)\b|[起出长肿痒]了|了\W*$|今[天早晚]|昨|现在'
# Anywhere in the message: it is happening.
happening: '\b(just|accidentally) (ate|had|eaten|drank|took|touched)\b|\b(now|minutes ago|by (mistake|accident))\b|刚|误[食吃]|现在|不小心'
# In advice: what follows is to be avoided. The words under `against` in drugs/words.yaml count too.
avoiding: '\b(cut (down on|out|back on)|leave out|skip|limit|less|free of|clear of|away from)\b|少[吃喝]|不[吃喝加放]|别[喝碰加]|避开|戒|减少'
# In a model's sentence: it puts a food forward, though with no word for eating.
praising: '\b(sooth\w+|helps?|eases?|relieves?|good for|add|include|have some)\b|缓解|有助|润|加点|适合'
# In a model's sentence: it may explain a reaction, or say what to do after one.
explaining: '\b(if|when|after|again|caus\w+|trigger\w*|react\w*|hives|rash|swell\w*|said|told|mention\w*)\b|如果|万一|一旦|引起|导致|诱发|反应|疹|肿|提到|说'

# Model-written, not reviewed by a clinician.
# Spellings that are read as one, in messages and in every list of words.

characters: {"。": ".", 著: 着, 妳: 你, 祂: 他, 睪: 睾,
  # Written Cantonese
  唔: 不, 咗: 了, 冇: 没, 佢: 他, 喺: 在, 嘅: 的, 瞓: 睡, 嚟: 来, 屙: 拉, 啲: 点, 睇: 看, 噉: 咁}

same_words:
  hasbled: [has-bled]
  cant: [cannot, can not, couldnt, could not, unable to, not able to, isn't able to, inability to]
  do not: [dont, doesnt, does not]
  did not: [didnt]
  will not: [wont]
  would not: [wouldnt]
  should not: [shouldnt]
  is not: [isnt, aint]
  are not: [arent]
  was not: [wasnt]
  were not: [werent]
  has not: [hasnt]
  have not: [havent]
  had not: [hadnt]
  i am: [im]
  i have: [ive]
  i will: ["i'll"]
  i would: ["i'd"]
  he is: [hes]
  she is: [shes]
  he will: ["he'll"]
  she will: ["she'll"]
  we will: ["we'll"]
  we are: ["we're"]
  they are: [theyre]
  you are: [youre]
  it is: [its]
  that is: [thats]
  there is: [theres]
  what is: [whats]
  how is: [hows]
  without: [w/o]
  yo: [y/o, y.o., y.o]
  history: [hx]
  history of: [h/o]
  complains of: [c/o]
  no known drug allergies: [nkda]
  overdose: ["od'd"]
  fainted: [fainting, faints]
  # Without its plurals this would read as one arm and one leg.
  arms and both legs: [arms and legs]
  legs and both arms: [legs and arms]
  because: [cuz, coz, bc]
  please: [pls, plz]
  dr: [dr.]
  mr: [mr.]
  mrs: [mrs.]

uninflected: [evening, aids, tired, news, piles, wedding, united, herpes, does, used, hives, being,
  shingles, times, ears, lightning, sometimes, during, building, spotting, severed, guarding,
  fainted, choking, teething, panting, winded, tripped, stabbed, fitting, confusing]

not_misspelt: [mediation, prostrate, strange, complaint, compliant, conversation, conservation,
  inflection, contraption, stationery, preserve, dessert, diary, causal, expensive, exercise,
  blacker, blaster, bluster, blandness, collusion, concession, construct, contract, cornmeal,
  current, eternally, firearm, flatter, infraction, overeat, peacemaker, planter, sleeper, smoother,
  straggle, suction, sureness, thorough, vocation]

neutral: [ok, okay, kg, lb, lbs, mg, dl, ml, mmol, umol, mmhg, bpm, cm, bp, hr, spo, hba, inr, alt]

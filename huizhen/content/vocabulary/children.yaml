# Model-written, not reviewed by a clinician.
# Signs in babies and young children.

poor_feeding:
  label: {en: not feeding, zh: 不肯吃奶}
  en: [poor feeding, feeding poorly, not feeding, won't feed, isn't feeding, stopped feeding, refusing feeds,
    refusing to feed, refuses to feed, feeding less, off feeds, won't take a bottle, won't nurse, won't latch,
    barely feeding, hardly feeding, too tired to feed, poor suck, can't feed,
    refusing|refuses .. bottle|breast|milk, too sleepy to feed, too weak to feed, not interested in feeding,
    not taking milk, half of usual feeds, not waking for feeds]
  zh: [不吃奶, 拒奶, 不肯吃奶, 不喝奶, 不肯喝奶, 吃奶差, 吃奶少, 奶量减少, 拒乳, 吸吮无力, 不怎么吃奶, 奶也不吃,
    吃不了奶, 吃奶无力, 不爱吃奶, 不想吃奶, 不愿吃奶, 奶量下降, 吃奶不好, 不好好吃奶, 吃得很少]

floppy:
  label: {en: floppy or limp, zh: 身体软绵绵的}
  en: [floppy, hypotonic, hypotonia, rag doll, gone limp, went limp, is limp, limp and, and limp]
  zh: [软绵绵, 软塌塌, 肌张力低, 瘫软, 软趴趴, 身上软软, 身体软软, 浑身软软, 身子发软]

irritability:
  label: {en: unusually irritable, zh: 烦躁易闹}
  en: [irritable, irritability, fussy, cranky, grizzly, fussiness]
  zh: [烦躁, 哭闹, 易怒, 爱哭, 闹人]

inconsolable_crying:
  label: {en: crying that cannot be soothed, zh: 哭闹不止，怎么都哄不好}
  implies: [irritability]
  en: [inconsolable, inconsolably, can't be consoled, can't be comforted, won't settle,
    crying|screaming ~ $wont_stop|for hours|constantly]
  zh: [哄不好, 哄不住, 哭个不停, 哭闹不止, 一直哭, 无法安抚, 不停地哭]

weak_cry:
  label: {en: weak or high-pitched cry, zh: 哭声微弱或尖锐}
  en: [cry|crying ~ weak|high-pitched|high pitched|shrill|moaning]
  zh: [哭声 .. 弱|尖|小|无力, 尖叫样哭, 哭不出声]

bulging_fontanelle:
  label: {en: bulging soft spot, zh: 囟门鼓起}
  en: [fontanelle|fontanel|soft spot ~ bulging|tense|swollen|full,
    fontanelle|fontanel|soft spot .. sticking out|sticking up|raised|popping out|puffed|protruding]
  zh: [囟 .. 鼓|凸|隆|饱满|膨|突]

sunken_fontanelle:
  label: {en: sunken soft spot, zh: 囟门凹陷}
  implies: [dehydration]
  en: [fontanelle|fontanel|soft spot ~ sunken|depressed|dipped]
  zh: [囟 .. 凹|陷]

drawing_up_legs:
  label: {en: bouts of screaming with the legs drawn up, zh: 阵阵哭闹并蜷起双腿}
  en: [drawing|draws|pulling|pulls .. legs|knees .. up|chest, drawing up|draws up|pulling up|pulls up .. legs|knees]
  zh: [阵发性哭闹, 一阵一阵地哭, 一阵一阵哭, 阵阵哭闹, 蜷腿, 蜷着腿, 双腿蜷]

redcurrant_stool:
  label: {en: stool like red jelly, zh: 果酱样大便}
  implies: [blood_in_stool]
  en: [redcurrant, red currant, currant jelly, $stool|nappy|diaper ~ red jelly|jelly-like]
  zh: [果酱]

ear_pulling:
  label: {en: pulling at an ear, zh: 总抓耳朵}
  en: [pulling|tugging|rubbing|grabbing .. ear|ears]
  zh: [抓耳朵, 揪耳朵, 扯耳朵, 挠耳朵]

teething:
  label: {en: teething, zh: 正在长牙}
  en: [cutting a tooth, is teething, been teething, he's teething, she's teething, teething baby, teething pain,
    from teething]
  zh: [长牙, 出牙]

nappy_rash:
  label: {en: nappy rash, zh: 尿布疹}
  implies: [rash]
  en: [nappy rash, diaper rash, rash .. nappy area|diaper area]
  zh: [尿布疹, 红屁股, 红屁屁]

playing_normally:
  label: {en: alert and playing as usual, zh: 精神好，照常玩}
  en: [playful, playing normally, still playing, acting normally, acting normal, alert and active, happy and active,
    well-appearing, appears well, looks well, running around]
  zh: [精神好, 精神很好, 精神还好, 精神不错, 精神还可以, 精神可, 精神状态好, 照常玩, 能玩, 活蹦乱跳]

drinking_normally:
  label: {en: drinking as usual, zh: 喝水或吃奶正常}
  en: [drinking|feeding|fluids .. normally|well|fine|plenty, keeping fluids down, well hydrated,
    can keep fluids down]
  zh: [能吃能喝, 吃奶正常, 喝水正常, 吃喝正常, 能喝水, 吃奶好, 饮食正常]

premature_birth:
  kind: condition
  label: {en: born early, zh: 早产儿}
  en: [premature baby, born premature, born prematurely, preemie, born early, preterm infant]
  zh: [早产儿, 早产的]

unvaccinated:
  kind: condition
  label: {en: not vaccinated, zh: 没有接种疫苗}
  en: [unvaccinated, not vaccinated, unimmunised, unimmunized, no vaccines, never vaccinated]
  zh: [没打过疫苗, 没打疫苗, 未接种, 没有接种, 没接种]

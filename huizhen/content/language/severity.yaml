# Model-written, not reviewed by a clinician.
# Words of severity, from 0 to 10. Those listed at 0 only hide the shorter words inside them.

0:
  en: [a little (boy|girl|while), bad (breath|taste|smell|dream|luck), my bad]
  zh: [年轻, 减轻, 轻松, 轻轻, 轻生, 严重吗, 严不严重, 是否严重, 厉害吗]
2:
  en: [mild, mildly, slight, slightly, minor, a (little|bit),
    nothing (too |)(bad|severe|serious|major), not (too |that |very |so |)(bad|severe|serious)]
  zh: [轻微, 轻度, 轻, 有点, 有一点, 稍微, 略微, 隐隐, 不(太|是很|算|怎么|)(严重|厉害),
    不(太|是很|算很|怎么)(疼|痛)]
5:
  en: [moderate, moderately, medium, bad, (quite|pretty|fairly) bad, bearable]
  zh: [中度, 中等, 比较(严重|厉害), 能忍受, 还能忍, (挺|比较|蛮)(疼|痛)]
7:
  en: [(really|very|so) (bad|badly|painful), (hurt|hurt quite|ache|pain) a lot, badly, awful, terrible, horrible, terribly]
  zh: [很(疼|痛), 好(疼|痛), 厉害]
8:
  en: [severe, severely, intense, extreme, extremely painful, killing me]
  zh: [严重, 剧烈, 重度, 剧(痛|疼), (非常|特别|十分)(疼|痛), (很|非常|特别)厉害, (疼|痛)死, 得不行,
    得要命]
9:
  en: [unbearable, excruciating, agonizing, agonising, agony, intolerable,
    cant (bear|stand) (it|the pain)]
  zh: [受不了, 难以忍受, 无法忍受, 忍不了, 难忍, 打滚]
10:
  en: [worst, worst ever]
  zh: [最(疼|痛|剧烈|严重)的一次, 痛不欲生]

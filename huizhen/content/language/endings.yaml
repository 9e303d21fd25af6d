# Model-written, not reviewed by a clinician.
# English endings that mark a medical word or a medicine that no list holds.

medical: [itis, ectomy, otomy, ostomy, oscopy, plasty, osis, iasis, emia, aemia, opathy, algia, oma,
  penia, plegia, paresis, plasia, trophy, rrhea, rrhoea, rrhage, rrhagia, phagia, phasia, pnea,
  pnoea, uria, cardia, megaly, lepsy, therapy, thyroidism, ocele, ogram, coccus, virus, cyte,
  globin, natal, partum, vascular, iatric, iatrist, iatrician, arthria, kinesia, esthesia, somnia,
  cephaly, dactyly, ostamy, otamy, centesis, pexy, oscope, ography, olysis, malacia, ectasia, ectasis,
  sclerotic, opathic, plastic, plegic, trophic, emic, thermia, oxia, philia, phobia, opia, otonia,
  praxia, taxia, spasm, blast, cytic, bacter, bacillus, cocci, ococcal, viral, toxin, dermal, derma,
  genital, gastric, cranial, thoracic, articular, ventricular, tropin, sterone, globulin]
medicine: [pril, sartan, olol, dipine, statin, prazole, tidine, cillin, mycin, micin, cycline,
  floxacin, conazole, dazole, azepam, zolam, oxetine, triptyline, pramine, traline, lopram, apine,
  ridone, triptan, formin, gliptin, gliflozin, glutide, izide, thiazide, semide, parin, xaban,
  gatran, farin, grel, profen, fenac, coxib, oxicam, caine, codone, morphone, adol, nisone, tisone,
  olone, hasone, casone, tasone, terol, lukast, tadine, rizine, ovir, avir, ivir, umab, imab, tinib,
  platin, taxel, setron, dronate, afil, pentin, gabalin, thyroxine, purinol, trexate, lactone,
  barbital, azosin, ulosin, steride, trozole, rubicin, mustine, fungin, bendazole, quine, vudine,
  penem, azine, azepine, idone, etine, faxine, tropium, phylline, onide, prost, zolamide,
  glitazone, fibrate, arone, estrel, estradiol, fentanil, phetamine, phenidate, stigmine, limus]
exceptions: [semicolon, serpentine, turpentine, terrapin, cryptogram, ideogram, reprogram, diploma,
  oklahoma, tacoma, sonoma, paloma, academia, bohemia, nostalgia, osmosis, symbiosis, dichotomy,
  metamorphosis, catastrophe, program, hologram, monogram, kilogram, antivirus, manchuria, trophy,
  mongrel, aroma, parallelogram, histogram, apotheosis, photography, geography, biography, autobiography,
  choreography, cinematography, cryptography, typography, topography, bibliography, demography,
  cartography, oceanography, pornography, discography, filmography, horoscope, kaleidoscope,
  gyroscope, plastic, academic, systemic, polemic, catastrophic, utopia, dystopia, ethiopia,
  cornucopia, homophobia, xenophobia, electrolysis, sandblast, magazine, amazing, stargazing, bulletin,
  sequin, mannequin, harlequin, toblerone]

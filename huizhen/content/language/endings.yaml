# Model-written, not reviewed by a clinician.
# English endings that mark a medical word or a medicine that no list holds.

medical: [itis, ectomy, otomy, ostomy, oscopy, plasty, osis, iasis, emia, aemia, opathy, algia, oma,
  penia, plegia, paresis, plasia, trophy, rrhea, rrhoea, rrhage, rrhagia, phagia, phasia, pnea,
  pnoea, uria, cardia, megaly, lepsy, therapy, thyroidism, ocele, ogram, coccus, virus, cyte,
  globin, natal, partum, vascular, iatric, iatrist, iatrician, arthria, kinesia, esthesia, somnia,
  cephaly, dactyly]
medicine: [pril, sartan, olol, dipine, statin, prazole, tidine, cillin, mycin, micin, cycline,
  floxacin, conazole, dazole, azepam, zolam, oxetine, triptyline, pramine, traline, lopram, apine,
  ridone, triptan, formin, gliptin, gliflozin, glutide, izide, thiazide, semide, parin, xaban,
  gatran, farin, grel, profen, fenac, coxib, oxicam, caine, codone, morphone, adol, nisone, tisone,
  olone, hasone, casone, tasone, terol, lukast, tadine, rizine, ovir, avir, ivir, umab, imab, tinib,
  platin, taxel, setron, dronate, afil, pentin, gabalin, thyroxine, purinol, trexate, lactone]
exceptions: [semicolon, serpentine, turpentine, terrapin, cryptogram, ideogram, reprogram, diploma,
  oklahoma, tacoma, sonoma, paloma, academia, bohemia, nostalgia, osmosis, symbiosis, dichotomy,
  metamorphosis, catastrophe, program, hologram, monogram, kilogram, antivirus, manchuria, trophy,
  mongrel, aroma, parallelogram, histogram, apotheosis]

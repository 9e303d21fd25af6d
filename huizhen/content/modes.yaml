# What each kind of consultation asks for, and who works on it.

symptoms:
  intake_rounds: 7
  team: [general_practice, pharmacist]
  specialists: 1

record:
  needs_record: true
  team: [record]

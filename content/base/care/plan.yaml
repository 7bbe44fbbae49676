# When Bedside asks first. Model-written and not clinically reviewed. An editor sees these rows as
# the workbook's "Care plan" sheet.
format: 1
rows:
  - {send: check_in_treatment, days: "1, 2, 3, 5, 7, 10, 14, 17, 21, 24, 28, 31, 35, 38, 42", phases: [chemoradiation]}
  - {send: check_in_treatment, days: 49-182, every: 7, phases: [chemoradiation]}
  - {send: check_in_tracheostomy, days: "1, 2, 3, 5, 7, 10, 14, 17, 21, 24, 28, 31, 35, 38, 42", restrictions: [tracheostomy]}
  - {send: check_in_tracheostomy, days: 49-182, every: 7, restrictions: [tracheostomy]}
  - {send: check_in, days: "1, 2, 3, 5, 7, 10, 14, 17, 21, 24, 28, 31, 35, 38, 42"}
  - {send: check_in, days: 49-182, every: 7}
  # Under follow-up there is one every week, however long ago the discharge was.
  - {send: check_in_treatment, days: 3-365, every: 7, after: follow_up, phases: [chemoradiation]}
  - {send: check_in_tracheostomy, days: 3-365, every: 7, after: follow_up, restrictions: [tracheostomy]}
  - {send: check_in, days: 3-365, every: 7, after: follow_up}
  - {send: caring, days: "1, 5, 12, 19, 26", after: follow_up}
  - {send: caring, days: 54-365, every: 28, after: follow_up}

# The one definition of each figure: [Traditional Chinese, English].
patients_enrolled:
  name: [新加入的病人, Patients enrolled]
  meaning: [期間內加入的病人。, Patients who were enrolled in the period.]
patients_active:
  name: [有使用的病人, Patients active]
  meaning: [期間內本人或照顧者傳過訊息的病人。, "Patients who wrote in the period, or whose caregiver did."]
conversations:
  name: [對話, Conversations]
  meaning: [病人或照顧者在其中傳過訊息的對話。, Those in which a patient or a caregiver wrote.]
messages:
  name: [訊息, Messages]
  meaning: [病人與照顧者的訊息，點選也算。, "From patients and caregivers, taps included."]
asked:
  name: [提問, Questions asked]
  meaning: [已有結果的問題，每題只算一次。追問到一半就離開的不算。, "Questions that came to an end, each counted once. One left in mid-menu is not."]
answered:
  name: [完整回答的問題, Questions answered]
  meaning: [Bedside 完整回答的問題。只答一部分、轉給團隊，或病人說沒有幫助的不算。, "Answered in full by Bedside. Not those answered in part, passed on, or said not to have helped."]
completeness:
  name: [自動回答完整度, Questions answered by Bedside]
  meaning: [完整回答的問題占所有提問的比例。只答一部分、轉給團隊，或病人說沒有幫助的，不算回答。, "The share of questions answered in full. One answered in part, passed on or said not to have helped is not."]
nurse_completeness:
  name: [護理師回覆完整度, Completeness of nurses' replies]
  meaning: [護理師回覆時待答的問題中，經自動檢查判定已回答的比例。, "Of the questions waiting when a nurse replied, the share that the automatic reviewer found answered."]
check_ins_ended:
  name: [已結束的問候, Check-ins ended]
  meaning: [期間內送出且已結束的問候，不含撤回的。, "Sent in the period and no longer waiting, without those withdrawn."]
check_ins_completed:
  name: [完成的問候, Check-ins completed]
  meaning: [其中病人本人答完的。, "Of those, the ones that the patient answered to the end."]
check_ins_by_caregiver:
  name: [照顧者代答的問候, Check-ins answered by a caregiver]
  meaning: [其中由照顧者代為答完的。, "Of those, the ones that a caregiver answered in the patient's place."]
safety_alerts:
  name: [安全警示, Safety alerts]
  meaning: [期間內開啟的安全警示。結案前的後續訊息併入同一筆。, Opened in the period. Later messages join an alert until it is resolved.]
requests:
  name: [找護理師, Requests for a nurse]
  meaning: [期間內開啟、要找護理師或回覆護理師的項目。, "Queue entries opened in the period for someone who asked for a nurse, or wrote to one."]
questions:
  name: [轉給團隊的問題, Questions for the team]
  meaning: [期間內為轉給團隊的問題開啟的項目。, Queue entries opened in the period for questions that were passed on.]
by_category:
  name: [安全警示的類別, Safety alerts by kind]
  meaning: [一筆警示可以有好幾個類別，每個都計入。, An alert counts under each kind that it has.]
open_safety_alerts:
  name: [目前尚未確認, Not acknowledged now]
  meaning: [此刻還沒有人確認的安全警示，不論何時開啟。, "Safety alerts that wait for a nurse at this moment, whenever they were opened."]
median_seconds_to_acknowledge:
  name: [確認時間中位數, Median time to acknowledge]
  meaning: [從安全警示以當時的緊急程度第一次呼叫，到第一次被確認。非值班時間在呼叫前就確認的，從開啟時起算。, "From a safety alert's first page at its urgency then, to its first acknowledgement. One seen off duty, before any page, counts from its opening."]
p90_seconds_to_acknowledge:
  name: [九成的確認時間, Nine in ten acknowledged within]
  meaning: [同一段時間的第 90 百分位數。, The 90th percentile of the same times.]
never_acknowledged:
  name: [從未確認, Never acknowledged]
  meaning: [期間內開啟、至今沒有人確認的安全警示，不計入確認時間。, Safety alerts of the period that nobody has acknowledged. They are in no time above.]
false_alarms:
  name: [誤報, False alarms]
  meaning: [期間內開啟、以「誤報」結案的安全警示。, Safety alerts of the period that were resolved as a false alarm.]
false_alarm_share:
  name: [誤報比例, False-alarm share]
  meaning: [期間內開啟且已結案的安全警示中，誤報的比例。, "Of the period's safety alerts that are resolved, the share resolved as a false alarm."]
missed:
  name: [漏報, Marked as missed]
  meaning: [期間內由同仁標記為漏報的訊息。, Messages that staff marked in the period as a crisis that screening missed.]
follow_ups_due:
  name: [應做的追蹤聯絡, Follow-up contacts due]
  meaning: [期間內已完成，或期限已過的追蹤聯絡。, "Those made in the period, and those whose time ran out in it."]
follow_ups_kept:
  name: [如期完成的追蹤聯絡, Follow-up contacts kept]
  meaning: [其中在期限前聯絡上病人本人的。, "Of those, the ones where the patient was reached in time."]

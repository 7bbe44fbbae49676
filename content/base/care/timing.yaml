# Hours are in the ward's time zone.
format: 1
from_hour: 10
until_hour: 20
reminder_hours: 4
later_hours: 2
missed_hours: 22
# A morning's check-in that goes unanswered reaches the same day's shift.
missed_hours_under_follow_up: 6

# The least that installs.
image:
  repository: registry.hospital.example/bedside
secrets:
  gateway: bedside-gateway
  alerts: bedside-alerts
paging:
  urgentContacts: [https://pager.hospital.example/on-call]
  timeZone: Asia/Taipei
pack:
  approvedBy: Dr Wu
store:
  existingClaim: bedside-releases
ingress:
  patients:
    host: ask.hospital.example
  staff:
    host: bedside.ward.example

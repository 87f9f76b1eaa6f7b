package audit

const MostEvents = mostEvents

var WithEvent = withEvent

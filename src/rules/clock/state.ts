export interface ClockState {}

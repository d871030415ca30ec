import type { NewSchedules, Schedule, ScheduleChange } from '../contract/schedules';
import { path, type Client } from './client';

export interface SchedulesApi {
  of(membershipCode: string, signal: AbortSignal): Promise<Schedule[]>;
  create(schedules: NewSchedules, key: string): Promise<unknown>;
  update(id: number, change: ScheduleChange, key: string): Promise<unknown>;
  remove(id: number, key: string): Promise<unknown>;
}

export const schedulesApi = (client: Client): SchedulesApi => ({
  of: (code, signal) => client.data(path`schedules/member/${code}`, { signal }),
  create: (json, key) => client.call('schedules/member', { method: 'post', json, key }),
  update: (id, json, key) => client.call(`schedules/${id}`, { method: 'put', json, key }),
  remove: (id, key) => client.call(`schedules/${id}`, { method: 'delete', key }),
});

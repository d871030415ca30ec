import { z } from 'zod';
import { idParams, memberParams } from '../../../src/contract/fields';
import { newSchedules, schedule, scheduleChange } from '../../../src/contract/schedules';
import { memberIdOf } from '../../people/directory/members';
import { memberInBodyOrStaffWith, ownerOrStaffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { ownerCodes } from '../../requests/queries';
import { schedulesOf } from './queries';
import { createSchedules, deleteSchedule, editSchedule } from './service';

export function scheduleRoutes(routes: Routes): void {
  const ofOne = {
    params: idParams,
    access: ownerOrStaffWith<{ params: { id: number } }>(['contributions:update'], ({ params }, db) =>
      ownerCodes(db, 'schedules', params.id),
    ),
    reply: schedule,
  };

  routes.write(
    'POST /schedules/member',
    {
      summary: 'Plan a contribution for each of the coming months',
      body: newSchedules,
      reply: z.array(schedule),
      status: 201,
      access: memberInBodyOrStaffWith('contributions:update'),
      action: 'schedules.create',
    },
    (scope, { body }) => createSchedules(scope, body),
  );

  routes.write(
    'PUT /schedules/:id',
    { ...ofOne, summary: "Change a schedule's date and amounts", action: 'schedules.edit', body: scheduleChange },
    (scope, { params, body }) => editSchedule(scope, params.id, body),
  );

  routes.write(
    'DELETE /schedules/:id',
    { ...ofOne, summary: 'Delete a schedule', action: 'schedules.delete' },
    (scope, { params }) => deleteSchedule(scope, params.id),
  );

  routes.read(
    'GET /schedules/member/:membershipCode',
    {
      summary: "List a member's schedules, by date",
      access: thatMemberOrStaffWith('contributions:view', 'contributions:update'),
      params: memberParams,
      reply: z.array(schedule),
    },
    async (scope, { params }) => schedulesOf(scope, await memberIdOf(scope, params)),
  );
}

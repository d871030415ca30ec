import { cooperativeProfile, health } from '../../../src/contract/cooperatives';
import { FEATURES } from '../../../src/domain/features';
import { notFound } from '../../platform/base/refusal';
import type { Routes } from '../../platform/http/routes';
import { firstCooperative } from './service';

export function cooperativeRoutes(routes: Routes): void {
  const { reader, writer, disk } = routes.runtime.database;

  routes.open('GET /health', { summary: 'Whether the server is ready, and what it adds', reply: health }, async () => {
    // Reading alone still works on a full disk.
    await disk.requireRoom(writer);
    await firstCooperative(reader);
    return { status: 'ok' as const, features: [...FEATURES] };
  });

  routes.open(
    'GET /cooperatives/profile',
    { summary: "The first cooperative's name, contacts and testimonials", reply: cooperativeProfile },
    async () => {
      const cooperative = await firstCooperative(reader);
      if (!cooperative) throw notFound('The cooperative');
      return { name: cooperative.name, ...cooperative.profile };
    },
  );
}

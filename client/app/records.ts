import type { CourseRecord } from '#shared/protocol/api';
import type { Course } from '#shared/records/course';
import { fetchJson } from './api.ts';

export function fetchRecord(course: Course): Promise<CourseRecord> {
  const given = Object.entries(course).filter(([, value]) => value !== undefined);
  return fetchJson(`/api/me/record?${new URLSearchParams(given)}`);
}

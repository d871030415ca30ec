/** The record that a write changed, with its member and its reference where it has them. */
export interface AuditSubject {
  id: number;
  memberId?: number | null;
  reference?: string;
}

export type AuditColumns = ReturnType<typeof auditColumns>;

export function auditColumns(subjectKind: string, subject: AuditSubject | number, details?: object) {
  const { id, memberId, reference }: AuditSubject = typeof subject === 'number' ? { id: subject } : subject;
  return {
    subjectKind,
    subjectId: id,
    memberId: subjectKind === 'member' ? id : (memberId ?? null),
    reference: reference ?? null,
    details: details ? JSON.stringify(details) : null,
  };
}

import { required } from './required';

export interface NewPassword {
  newPassword: string;
  confirmPassword: string;
}

export const newPasswordProblems = (values: NewPassword): Partial<NewPassword> => ({
  ...required(values, { newPassword: 'New Password' }),
  ...(values.newPassword !== values.confirmPassword && { confirmPassword: 'Passwords do not match.' }),
});

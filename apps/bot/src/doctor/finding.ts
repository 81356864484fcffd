/** One line of the report. */
export interface Finding {
  readonly check: string;
  readonly passed: boolean;
  /** What was found, and for a failure the fix. */
  readonly detail: string;
}

export const passed = (check: string, detail: string): Finding => ({ check, passed: true, detail });
export const failed = (check: string, detail: string): Finding => ({ check, passed: false, detail });

/**
 * The words of a lesson in www/course. A step has its text, what is said after a right answer, and
 * in a choice of lettered points, why each wrong letter is wrong.
 */
export interface LessonWords {
  title: string;
  summary: string;
  steps: [text: string, praise?: string, misses?: Record<string, string>][];
}

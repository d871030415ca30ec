// One suite, since loading Chakra costs each test file several seconds.
import.meta.glob('./screens/*.ts', { eager: true });

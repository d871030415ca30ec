import { ChakraProvider } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { findPage } from '../domain/pages';
import type { navigation } from '../machines/navigation';
import { areaOf } from '../machines/viewer';
import { AppContext, useApp, useSnapshot, ViewerContext, type AppActor, type ViewOf } from './kit/actors';
import { CrashGuard } from './kit/CrashGuard';
import { Loading } from './kit/Loading';
import { Main } from './kit/Main';
import { system } from './kit/theme';
import { OpenPage } from './OpenPage';
import { Toasts } from './Toasts';

const Shell = lazy(() => import('./shell/Shell'));

const DIMMED = <Loading position="fixed" inset="0" bg="blackAlpha.300" cursor="wait" />;

function Frame({ actor }: ViewOf<typeof navigation>): ReactNode {
  const app = useSnapshot(useApp());
  const { viewer, route } = useSnapshot(actor).context;
  const { shell } = app.children;
  if (app.matches({ frame: 'restoring' })) return DIMMED;

  const title = findPage(areaOf(viewer), route.page)?.title;
  const page = <OpenPage actor={actor} />;
  return (
    <ViewerContext value={viewer}>
      <title>{title ? `${title} · Amana` : 'Amana'}</title>
      {shell && viewer ? (
        <Suspense fallback={DIMMED}>
          <Shell actor={shell} page={route.page}>
            {page}
          </Shell>
        </Suspense>
      ) : (
        <Main page={route.page}>{page}</Main>
      )}
    </ViewerContext>
  );
}

export function App({ actor }: { actor: AppActor }): ReactNode {
  const { navigation, toasts } = useSnapshot(actor).children;
  return (
    <AppContext value={actor}>
      <ChakraProvider value={system}>
        <CrashGuard>{navigation && <Frame actor={navigation} />}</CrashGuard>
        {toasts && <Toasts actor={toasts} />}
      </ChakraProvider>
    </AppContext>
  );
}

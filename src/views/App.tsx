import { ChakraProvider } from '@chakra-ui/react';
import type { ComponentType, ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import { mustExist } from '../domain/mustExist';
import { findPage } from '../domain/pages';
import type { navigation } from '../machines/navigation';
import { areaOf } from '../machines/viewer';
import { ConnectionLine } from './ConnectionLine';
import { AppContext, useApp, useSnapshot, ViewerContext, type AppActor, type ViewOf } from './kit/actors';
import { CrashGuard } from './kit/CrashGuard';
import { Loading } from './kit/Loading';
import { Main } from './kit/Main';
import { system } from './kit/theme';
import { OpenPage, Unavailable } from './OpenPage';
import { Toasts } from './Toasts';

type ShellView = ComponentType<{ actor: AnyActorRef; page: string; children: ReactNode }>;

const DIMMED = <Loading position="fixed" inset="0" bg="blackAlpha.300" cursor="wait" />;

function Frame({ actor }: ViewOf<typeof navigation>): ReactNode {
  const root = useApp();
  const app = useSnapshot(root);
  const { viewer, route } = useSnapshot(actor).context;
  const { shell, shellScript } = app.context;
  const session = mustExist(app.children.session);
  if (useSnapshot(session).matches('unreachable')) {
    return (
      <Main page={route.page} p="4">
        <Unavailable title="The server could not be reached" onRetry={() => session.send({ type: 'retry' })} />
      </Main>
    );
  }
  if (app.matches({ frame: 'restoring' }) || app.matches({ frame: { signedIn: 'fetchingShell' } })) return DIMMED;
  if (app.matches({ frame: { signedIn: 'unavailable' } })) {
    return (
      <Main page={route.page} p="4">
        <Unavailable onRetry={() => root.send({ type: 'retry' })} />
      </Main>
    );
  }

  const title = findPage(areaOf(viewer), route.page)?.title;
  const Shell = shellScript?.view as ShellView;
  const page = <OpenPage actor={actor} />;
  return (
    <ViewerContext value={viewer}>
      <title>{title ? `${title} · Amana` : 'Amana'}</title>
      {shell && viewer ? (
        <Shell actor={shell} page={route.page}>
          {page}
        </Shell>
      ) : (
        <Main page={route.page}>{page}</Main>
      )}
    </ViewerContext>
  );
}

export function App({ actor }: { actor: AppActor }): ReactNode {
  const { navigation, toasts, connection } = useSnapshot(actor).children;
  return (
    <AppContext value={actor}>
      <ChakraProvider value={system}>
        <CrashGuard>{navigation && <Frame actor={navigation} />}</CrashGuard>
        {connection && <ConnectionLine actor={connection} />}
        {toasts && <Toasts actor={toasts} />}
      </ChakraProvider>
    </AppContext>
  );
}

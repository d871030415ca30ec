import { Button } from '@chakra-ui/react';
import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Placeholder } from './Placeholder';

/** A view that cannot be drawn, or whose script did not arrive, leaves a way on instead of a blank screen. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = (): { crashed: boolean } => ({ crashed: true });

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Placeholder Icon={CircleAlert} title="Something went wrong" text="This page could not be shown.">
        <Button onClick={() => window.location.reload()}>Reload</Button>
      </Placeholder>
    );
  }
}

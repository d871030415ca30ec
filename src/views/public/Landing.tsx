import { Box, Button, Center, chakra, Flex, Grid, Heading, Stack, Text, type BoxProps } from '@chakra-ui/react';
import { HandCoins, Handshake, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import type { landing } from '../../machines/public/landing';
import { useNavigate, useSnapshot, type ViewOf } from '../kit/actors';
import { Brand } from '../kit/Brand';

const LINKS = { home: 'Home', about: 'About Us', services: 'Services', contact: 'Contact' };

const SERVICES = [
  {
    Icon: HandCoins,
    title: 'Savings & Contributions',
    text: 'Set a monthly amount, pay one month or several at once from your phone, and follow every kobo.',
  },
  {
    Icon: Sprout,
    title: 'Sharia-Compliant Investments',
    text: 'Part of what you contribute is invested in real trade and assets, and members share the result.',
  },
  {
    Icon: Handshake,
    title: 'Interest-Free Loans',
    text: 'Borrow against your savings and repay exactly what you borrowed: no interest, fee or late charge.',
  },
];

function Band({ children, ...rest }: BoxProps): ReactNode {
  return (
    <Box as="section" px="5" py={{ base: '12', md: '16' }} {...rest}>
      <Stack maxW="6xl" mx="auto" gap="6">
        {children}
      </Stack>
    </Box>
  );
}

function BandTitle({ children }: { children: string }): ReactNode {
  return (
    <Heading size={{ base: '2xl', md: '3xl' }} letterSpacing="tight">
      {children}
    </Heading>
  );
}

export default function Landing({ actor }: ViewOf<typeof landing>): ReactNode {
  const cooperative = useSnapshot(actor).context.data;
  const navigate = useNavigate();
  const { address, phoneNumber, emailAddress } = cooperative?.contacts ?? {};
  return (
    <>
      <Band as="header" id="home" bg="bg" py="2">
        <Grid templateColumns={{ base: '1fr auto', md: '1fr auto auto' }} alignItems="center" columnGap="4">
          <Brand name={cooperative?.name} />
          <Flex
            as="nav"
            aria-label="Sections"
            justify="space-between"
            gap={{ md: '6' }}
            mdDown={{ gridArea: '2 / 1 / 3 / 3' }}
          >
            {Object.entries(LINKS).map(([id, label]) => (
              <chakra.a
                key={id}
                href={`#${id}`}
                py="3"
                textStyle="sm"
                fontWeight="medium"
                _hover={{ color: 'green.600' }}
              >
                {label}
              </chakra.a>
            ))}
          </Flex>
          <Button onClick={() => navigate('login')}>Login</Button>
        </Grid>
      </Band>

      <Band
        py={{ base: '16', md: '28' }}
        color="white"
        bg="green.900"
        bgImage="radial-gradient(circle at 90% 10%, {colors.green.600}, transparent 55%)"
      >
        <Heading as="h1" size={{ base: '4xl', md: '6xl' }} maxW="3xl" letterSpacing="tight">
          Your Trusted Partner in Ethical Finance
        </Heading>
        <Text maxW="xl" textStyle="lg" color="green.100">
          Save together, invest together, and borrow without interest, in a society that its members own.
        </Text>
        <Flex gap="3" wrap="wrap">
          <Button size="lg" bg="white" color="green.900" _hover={{ bg: 'green.100' }} onClick={() => navigate('login')}>
            Member Login
          </Button>
          <Button asChild size="lg" variant="outline" color="white" _hover={{ bg: 'whiteAlpha.200' }}>
            <a href="#services">Learn More</a>
          </Button>
        </Flex>
      </Band>

      <Band id="services">
        <BandTitle>Our Services</BandTitle>
        <Grid templateColumns={{ md: 'repeat(3, 1fr)' }} gap="4">
          {SERVICES.map(({ Icon, title, text }) => (
            <Stack key={title} layerStyle="card" p="6" gap="3">
              <Center boxSize="12" borderRadius="l3" bg="green.50" color="green.700">
                <Icon />
              </Center>
              <Heading as="h3" size="lg">
                {title}
              </Heading>
              <Text color="fg.muted">{text}</Text>
            </Stack>
          ))}
        </Grid>
      </Band>

      <Band id="about" bg="bg">
        <BandTitle>About Us</BandTitle>
        <Text maxW="2xl" color="fg.muted" textStyle="lg">
          We are a cooperative society, owned by the people who save with us. An officer checks every payment, and each
          member can see their own balances at any time.
        </Text>
        <Grid templateColumns={{ md: 'repeat(2, 1fr)' }} gap="4" _empty={{ display: 'none' }}>
          {cooperative?.testimonials.map(({ name, text }) => (
            <Stack as="figure" key={name} bg="bg.subtle" borderRadius="l3" p="6" gap="3" justify="space-between">
              <blockquote>“{text}”</blockquote>
              <Text as="figcaption" textStyle="sm" fontWeight="semibold" color="green.700">
                {name}
              </Text>
            </Stack>
          ))}
        </Grid>
      </Band>

      <Band as="footer" id="contact" bg="green.950" color="green.100">
        <Heading color="white">Contact</Heading>
        <Stack as="address" fontStyle="normal" align="flex-start">
          <Text fontWeight="semibold">{cooperative?.name}</Text>
          <Text>{address ?? "Please call at the society's office."}</Text>
          {phoneNumber && <a href={`tel:${phoneNumber}`}>{phoneNumber}</a>}
          {emailAddress && <a href={`mailto:${emailAddress}`}>{emailAddress}</a>}
        </Stack>
      </Band>
    </>
  );
}

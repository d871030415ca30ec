import { Box, chakra, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { REPAYMENT_OPTIONS } from '../../domain/configuration';
import {
  isEditable,
  offersLoanKinds,
  tabsFor,
  type SettingValue,
  type staffConfiguration,
} from '../../machines/staff/configuration';
import { SETTING_FIELDS, type SettingField } from '../../machines/staff/settingFields';
import { useNavigate, type ViewOf } from '../kit/actors';
import { Checkbox, Checkboxes } from '../kit/Checkbox';
import { AmountField, Problem, TextField } from '../kit/Field';
import { FormFields, SubmitButton, Submits } from '../kit/Form';
import { Empty } from '../kit/Loaded';
import { Notice } from '../kit/Notice';
import { CARD, Page } from '../kit/Page';
import { ProblemsElsewhere } from '../kit/ProblemsElsewhere';
import { QuietButton } from '../kit/QuietButton';
import { Tabs, tabsNamed } from '../kit/Tabs';
import { useForm } from '../kit/useForm';
import { useScreen } from '../kit/useScreen';
import { inWords } from '../records/requests';

interface SettingProps {
  field: SettingField;
  value: SettingValue | undefined;
  problem: string | undefined;
  onChange: (value: SettingValue) => void;
  smsMissing: boolean;
}

function Setting({ field: { kind, label, hint }, value, problem, onChange, smsMissing }: SettingProps): ReactNode {
  if (typeof value === 'string') {
    const Input = kind === 'amount' ? AmountField : TextField;
    const keypad = kind === 'text' ? undefined : 'decimal';
    return (
      <Input
        label={label}
        hint={hint}
        problem={problem}
        inputMode={keypad}
        autoComplete="off"
        value={value}
        onChange={onChange}
      />
    );
  }
  if (Array.isArray(value)) {
    const options = REPAYMENT_OPTIONS.map((id) => ({ id, label: inWords(id) }));
    return <Checkboxes label={label} options={options} chosen={value} problem={problem} onChange={onChange} />;
  }
  const note = kind === 'sms' && smsMissing ? 'SMS is not set up on this server, so none is sent.' : hint;
  return (
    <Box gridColumn="1 / -1">
      <Checkbox label={label} checked={value === true} onChange={() => onChange(!value)} />
      {note && (
        <Text ps="7.5" color="fg.muted" textStyle="xs">
          {note}
        </Text>
      )}
      <Problem>{problem}</Problem>
    </Box>
  );
}

export default function Configuration({ actor }: ViewOf<typeof staffConfiguration>): ReactNode {
  const { env, parts, tab, tabbing } = useScreen(actor);
  const form = useForm(parts.settings);
  const { data: settings, values, problems } = form.snapshot.context;
  const editable = isEditable(env);
  const navigate = useNavigate();
  const kinds = offersLoanKinds(env) && (
    <QuietButton bg="bg" onClick={() => navigate('loan-kinds')}>
      Kinds of Loan
    </QuietButton>
  );
  const tabs = settings ? tabsFor(settings) : [];
  return (
    <Page
      title="System Configuration"
      subtitle="A change applies from now on. It never alters what has been decided."
      action={kinds}
    >
      <Submits onSubmit={() => form.send({ type: 'submit' })} display="grid" gap="5" {...CARD} maxW="4xl">
        <FormFields form={form}>
          {settings ? (
            <Tabs label="Settings" {...tabbing} tabs={tabsNamed(tabs)}>
              <chakra.fieldset disabled={!editable} minW="0">
                <Grid templateColumns={{ md: 'repeat(2, 1fr)' }} gap="4" alignItems="start">
                  {SETTING_FIELDS[tab].map((field) => (
                    <Setting
                      key={field.path}
                      field={field}
                      value={values[field.path]}
                      problem={problems[field.path]}
                      smsMissing={settings.smsAvailable === false}
                      onChange={(value) => parts.settings.send({ type: 'change', values: { [field.path]: value } })}
                    />
                  ))}
                </Grid>
              </chakra.fieldset>
            </Tabs>
          ) : (
            <>
              <Notice tone="error">No configuration data found on the server.</Notice>
              <Empty text="No configuration data to display." />
            </>
          )}
          <ProblemsElsewhere
            tabs={tabs.filter((each) => SETTING_FIELDS[each].some(({ path }) => problems[path]))}
            open={tab}
            onOpen={tabbing.onChange}
          />
        </FormFields>
        {editable && settings && (
          <SubmitButton form={form} justifySelf={{ sm: 'end' }}>
            Save Changes
          </SubmitButton>
        )}
      </Submits>
    </Page>
  );
}
